hanoi_test(text field_list_test.cpp json_test.cpp numbers_test.cpp text_test.cpp)
