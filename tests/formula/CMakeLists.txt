hanoi_test(formula formula_test.cpp)
