# scripts/bench builds and runs these.
add_executable(baseline EXCLUDE_FROM_ALL baseline.cpp)
target_compile_options(baseline PRIVATE -O2)

add_executable(cell_step EXCLUDE_FROM_ALL cell_step.cpp)
target_link_libraries(cell_step PRIVATE hanoi fmt::fmt)
add_executable(pipe EXCLUDE_FROM_ALL pipe.cpp)
