hanoi_test(tables
  export_command_test.cpp lists_test.cpp restricted_test.cpp results_page_test.cpp
  stored_results_test.cpp stored_tables.cpp table_command_test.cpp)
target_link_libraries(tables_test PRIVATE test_support)
