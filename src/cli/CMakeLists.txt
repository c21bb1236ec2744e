find_package(Boost 1.74 CONFIG REQUIRED COMPONENTS program_options)

# What any of our programs needs: the frame, and the search command's flags and output.
file(GLOB frame CONFIGURE_DEPENDS frame/*.cpp)
add_library(hanoi_frame STATIC ${frame} search_flags.cpp search_output.cpp)
add_compile_definitions(HANOI_VERSION="${PROJECT_VERSION}")
target_link_libraries(hanoi_frame
  PUBLIC hanoi_tools fmt::fmt
  PRIVATE Boost::program_options Threads::Threads)

# One file a command.
file(GLOB commands CONFIGURE_DEPENDS commands/*.cpp)
add_library(hanoi_commands STATIC batch_input.cpp commands.cpp plan_output.cpp ${commands})
target_link_libraries(hanoi_commands PUBLIC hanoi_frame)

set_target_properties(hanoi_frame hanoi_commands PROPERTIES
  UNITY_BUILD ${HANOI_UNITY} UNITY_BUILD_BATCH_SIZE 0)
target_compile_options(hanoi_frame PRIVATE ${light_optimisation})
target_compile_options(hanoi_commands PRIVATE ${light_optimisation})

add_executable(hanoi_cli main.cpp)
target_link_libraries(hanoi_cli PRIVATE hanoi_commands)
set_target_properties(hanoi_cli PROPERTIES
  OUTPUT_NAME hanoi RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

if(NOT CMAKE_CROSSCOMPILING OR CMAKE_CROSSCOMPILING_EMULATOR)
  add_executable(hanoi_write_man_page man_page.cpp)
  target_link_libraries(hanoi_write_man_page PRIVATE hanoi_commands)
  add_custom_command(OUTPUT ${PROJECT_BINARY_DIR}/hanoi.1
    COMMAND hanoi_write_man_page ${PROJECT_BINARY_DIR}/hanoi.1
    DEPENDS hanoi_write_man_page VERBATIM)
  add_custom_target(hanoi_man_page ALL DEPENDS ${PROJECT_BINARY_DIR}/hanoi.1)
endif()

if(HANOI_MPI)
  add_subdirectory(mpi)
endif()
