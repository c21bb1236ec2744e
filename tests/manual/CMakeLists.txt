add_library(transcript STATIC transcript.cpp)
target_link_libraries(transcript PUBLIC test_support)

add_executable(check_page check_page.cpp)
target_link_libraries(check_page PRIVATE transcript)
file(GLOB pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/*.md ${PROJECT_SOURCE_DIR}/docs/*.md)
foreach(page IN LISTS pages)
  cmake_path(GET page STEM name)
  add_test(NAME ManualSlow.${name} COMMAND check_page ${page})
  set_tests_properties(ManualSlow.${name} PROPERTIES TIMEOUT 600)
endforeach()

hanoi_test(manual manual_test.cpp)
target_link_libraries(manual_test PRIVATE transcript hanoi_commands)
