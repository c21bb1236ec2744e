hanoi_test(cli colour_test.cpp frame_test.cpp outputs_test.cpp)
target_link_libraries(cli_test PRIVATE hanoi_frame test_support)
