hanoi_test(search
  agreement_test.cpp choice_test.cpp machine_test.cpp published_test.cpp
  restricted_test.cpp search_command_test.cpp)
target_link_libraries(search_test PRIVATE test_support)
