hanoi_test(forward checkpoint_test.cpp forward_test.cpp requests.cpp thread_ranks.cpp)
target_link_libraries(forward_test PRIVATE test_support)
