hanoi_test(core count_test.cpp position_test.cpp position_text_test.cpp)
