# Link test_files for support/scratch.hpp alone, and test_support to run the program as well.
add_library(test_files STATIC scratch.cpp)
target_include_directories(test_files PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_compile_definitions(test_files PRIVATE HANOI_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_compile_options(test_files PRIVATE -O0)

add_library(test_support STATIC process.cpp)
target_compile_definitions(test_support PRIVATE HANOI_PROGRAM="$<TARGET_FILE:hanoi_cli>")
target_compile_options(test_support PRIVATE -O0)
target_link_libraries(test_support PUBLIC test_files)
add_dependencies(test_support hanoi_cli)
