hanoi_test(validate
  accounting_test.cpp checks_test.cpp formats_test.cpp headings_test.cpp pegs_test.cpp
  reading_test.cpp rules_test.cpp validate_command_test.cpp validated.cpp)
target_link_libraries(validate_test PRIVATE hanoi_frame test_support)
