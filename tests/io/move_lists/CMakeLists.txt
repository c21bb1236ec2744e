hanoi_test(move_lists answers_test.cpp joins_test.cpp json_lists_test.cpp lists_test.cpp positions_test.cpp
  wording_test.cpp)
