hanoi_test(cli frame_test.cpp)
target_link_libraries(cli_test PRIVATE hanoi_frame test_support)
