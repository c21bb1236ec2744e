find_package(GTest REQUIRED)
include(GoogleTest)

# What each sanitizer needs to have built.
add_custom_target(all_tests)
add_custom_target(threads_tests)

# GoogleTest's headers take longer to compile than most tests, so all tests share them precompiled.
file(CONFIGURE OUTPUT test_headers.cpp CONTENT "")
add_library(test_headers OBJECT ${CMAKE_CURRENT_BINARY_DIR}/test_headers.cpp)
# The work is in the library; optimising the tests would only double their build time.
target_compile_options(test_headers PUBLIC -O0)
target_link_libraries(test_headers PUBLIC
  fmt::fmt nlohmann_json::nlohmann_json GTest::gmock GTest::gtest_main)
target_precompile_headers(test_headers PRIVATE
  <filesystem> <random> <fmt/format.h> <gmock/gmock.h> <nlohmann/json.hpp>)

# hanoi_test(NAME SOURCE...) builds the test program NAME_test.
#
# A suite's name says where it runs: one that ends in "Slow" is left out under the sanitizers, and
# one that contains "Threads" also runs under ThreadSanitizer.
function(hanoi_test name)
  add_executable(${name}_test ${ARGN})
  target_include_directories(${name}_test PRIVATE ${PROJECT_SOURCE_DIR}/tests)
  target_compile_definitions(${name}_test PRIVATE HANOI_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  target_link_libraries(${name}_test PRIVATE hanoi_tools test_headers)
  target_precompile_headers(${name}_test REUSE_FROM test_headers)
  set_target_properties(${name}_test PROPERTIES UNITY_BUILD ${HANOI_UNITY} UNITY_BUILD_BATCH_SIZE 0)
  gtest_discover_tests(${name}_test
    DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 PROPERTIES TIMEOUT 600)

  add_dependencies(all_tests ${name}_test)
  foreach(source IN LISTS ARGN)
    file(STRINGS ${source} threaded REGEX "TEST[_A-Z]*\\([A-Za-z0-9]*Threads")
    if(threaded)
      add_dependencies(threads_tests ${name}_test)
    endif()
  endforeach()
endfunction()

file(GLOB folders CONFIGURE_DEPENDS */CMakeLists.txt
  checks/*/CMakeLists.txt engines/*/CMakeLists.txt io/*/CMakeLists.txt)
foreach(folder IN LISTS folders)
  cmake_path(GET folder PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()
