hanoi_test(play commands_test.cpp replay_test.cpp solve_test.cpp)
target_link_libraries(play_test PRIVATE test_support)
