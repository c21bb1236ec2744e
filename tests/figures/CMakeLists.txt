hanoi_test(figures figures_test.cpp player_test.cpp report_command_test.cpp verdict_test.cpp)
target_link_libraries(figures_test PRIVATE test_support)
