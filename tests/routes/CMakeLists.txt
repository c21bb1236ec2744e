hanoi_test(routes graph_test.cpp plain_routes.cpp routes_command_test.cpp routes_test.cpp)
target_link_libraries(routes_test PRIVATE test_support)
