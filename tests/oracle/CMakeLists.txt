hanoi_test(oracle oracle_test.cpp stored_results_test.cpp tables_test.cpp)
