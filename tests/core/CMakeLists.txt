hanoi_test(core count_test.cpp position_test.cpp rules_test.cpp)
