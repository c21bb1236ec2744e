hanoi_test(runtime budget_test.cpp)
