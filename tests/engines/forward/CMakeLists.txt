hanoi_test(forward
  bound_test.cpp checkpoint_test.cpp distances_test.cpp forward_test.cpp plain_depths.cpp
  requests.cpp restricted_test.cpp thread_ranks.cpp)
# It visits millions of positions.
set_source_files_properties(plain_depths.cpp PROPERTIES
  COMPILE_OPTIONS -O2 SKIP_PRECOMPILE_HEADERS ON)
target_link_libraries(forward_test PRIVATE test_support)
