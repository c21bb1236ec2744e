# The referee's programs link nothing of ours, or their agreement would be no evidence.
foreach(name two_way cycle)
  add_executable(${name} ${name}.cpp)

  # No quick puzzle reaches a program's limits, so the tests also run a copy whose limits are low.
  file(READ ${name}.cpp source)
  string(REGEX REPLACE "(constexpr [^ ]+ (never|most_estimates) =)[^;]+" "\\1 100" source "${source}")
  file(GENERATE OUTPUT narrow_${name}.cpp CONTENT "${source}")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${name}.cpp)
  add_executable(narrow_${name} ${CMAKE_CURRENT_BINARY_DIR}/narrow_${name}.cpp)
  target_compile_options(narrow_${name} PRIVATE -O0)
  set_target_properties(narrow_${name} PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
endforeach()

hanoi_test(referee referee_test.cpp)
target_link_libraries(referee_test PRIVATE test_support)
target_compile_definitions(referee_test PRIVATE REFEREE_FOLDER="$<TARGET_FILE_DIR:two_way>")
add_dependencies(referee_test two_way cycle narrow_two_way narrow_cycle)
