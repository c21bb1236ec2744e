include(cmake/embed.cmake)

add_library(hanoi STATIC)
add_library(hanoi::hanoi ALIAS hanoi)
target_compile_features(hanoi PUBLIC cxx_std_20)
target_sources(hanoi PUBLIC FILE_SET HEADERS BASE_DIRS ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(hanoi PRIVATE
  fmt::fmt OpenSSL::Crypto Threads::Threads
  $<BUILD_INTERFACE:Boost::headers> $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)

# Each module adds its sources and its public headers to the one library.
file(GLOB modules CONFIGURE_DEPENDS hanoi/*/CMakeLists.txt)
foreach(module IN LISTS modules)
  cmake_path(GET module PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()

if(HANOI_PROGRAMS OR HANOI_TESTS)
  add_subdirectory(cli)
endif()

# Lets a checking build optimise the searches alone, which are all that its tests need to be quick.
set(HANOI_SEARCH_OPTIONS "" CACHE STRING "Further compiler options for the two searches")
mark_as_advanced(HANOI_SEARCH_OPTIONS)
file(GLOB searches hanoi/forward/*.cpp hanoi/backward/*.cpp)
set_property(SOURCE ${searches} APPEND PROPERTY COMPILE_OPTIONS ${HANOI_SEARCH_OPTIONS})
