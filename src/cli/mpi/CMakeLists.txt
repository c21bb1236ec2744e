set(MPI_CXX_SKIP_MPICXX ON)
find_package(MPI 3 REQUIRED COMPONENTS CXX)

add_executable(hanoi_mpi main.cpp mpi_exchange.cpp)
target_link_libraries(hanoi_mpi PRIVATE hanoi_frame MPI::MPI_CXX)
set_target_properties(hanoi_mpi PROPERTIES
  OUTPUT_NAME hanoi-mpi RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
