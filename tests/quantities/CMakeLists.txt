hanoi_test(quantities quantities_test.cpp)
