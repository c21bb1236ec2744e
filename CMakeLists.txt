cmake_minimum_required(VERSION 3.25)
project(hanoi VERSION 1.1.0 LANGUAGES CXX
  DESCRIPTION "Exhaustive state-space verifier for the Tower of Hanoi")

option(HANOI_PROGRAMS "Build the programs as well as the library" ${PROJECT_IS_TOP_LEVEL})
option(HANOI_TESTS "Build the tests and benchmarks" ${PROJECT_IS_TOP_LEVEL})
option(HANOI_X86_KERNELS "Build the x86 vector kernels, which are chosen at run time" ON)
option(HANOI_UNITY "Compile each module as one unit, which is quicker from cold" ON)
option(HANOI_MPI "Also build hanoi-mpi" OFF)
option(HANOI_FUZZ "Build the libFuzzer harnesses in tests/fuzz; needs Clang" OFF)

# A project that embeds this one keeps its own build type and warnings.
if(PROJECT_IS_TOP_LEVEL)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
  endif()
  set(CMAKE_CXX_STANDARD 20)
  set(CMAKE_CXX_EXTENSIONS OFF)
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
  add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
    -Wno-missing-field-initializers)
  # GCC 12 sees overlapping copies in plain std::string code (GCC bug 105329).
  add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)
  # GCC takes each file of a unity build for a header, where a local type would be a mistake.
  add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
endif()

# GCC 12 can take a loop's address for a null pointer, and then drops the stores after it. Any file
# can meet that fault, so this holds in a project that embeds ours too.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-fno-delete-null-pointer-checks>)

# For code that never runs for long, and that takes twice as long to compile at -O3.
set(light_optimisation $<$<AND:$<CXX_COMPILER_ID:GNU>,$<CONFIG:Release>>:-O1>)

find_package(Boost 1.74 CONFIG REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(OpenSSL REQUIRED COMPONENTS Crypto)
find_package(Threads REQUIRED)

add_subdirectory(src)

if(PROJECT_IS_TOP_LEVEL)
  include(src/cmake/install.cmake)
  if(TARGET hanoi_cli)
    include(src/cmake/static.cmake)
  endif()
endif()

if(HANOI_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
