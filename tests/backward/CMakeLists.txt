hanoi_test(backward complete_test.cpp halfway_test.cpp limits_test.cpp)
