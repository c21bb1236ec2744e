hanoi_test(oracle oracle_test.cpp stored_results_test.cpp)
