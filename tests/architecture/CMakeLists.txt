set(public_headers ${CMAKE_CURRENT_BINARY_DIR}/public-headers.txt)
file(GENERATE OUTPUT ${public_headers} CONTENT "$<JOIN:$<TARGET_PROPERTY:hanoi,HEADER_SET>,\n>\n")

hanoi_test(architecture flags_test.cpp includes_test.cpp)
target_compile_definitions(architecture_test PRIVATE HANOI_PUBLIC_HEADERS="${public_headers}")
target_link_libraries(architecture_test PRIVATE test_files)
