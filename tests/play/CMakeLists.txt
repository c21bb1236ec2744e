hanoi_test(play batch_test.cpp commands_test.cpp distance_test.cpp plan_test.cpp random_test.cpp
  replay_test.cpp rules_test.cpp solve_batch_test.cpp solve_test.cpp)
target_link_libraries(play_test PRIVATE test_support)
