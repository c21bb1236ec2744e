# Builds an earlier release's src/cli, unchanged, against the installed library.
cmake_minimum_required(VERSION 3.25)
project(released_program VERSION 1.0.0 LANGUAGES CXX)

find_package(hanoi 1.0 REQUIRED)
find_package(nlohmann_json REQUIRED)

# That release's build files know the library by this name.
add_library(hanoi INTERFACE)
target_link_libraries(hanoi INTERFACE hanoi::hanoi)
target_include_directories(hanoi INTERFACE ${RELEASED_SOURCES})
add_subdirectory(${RELEASED_SOURCES}/cli cli)
