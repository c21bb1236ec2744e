include(cmake/embed.cmake)

add_library(hanoi STATIC)
add_library(hanoi::hanoi ALIAS hanoi)
target_compile_features(hanoi PUBLIC cxx_std_20)
target_sources(hanoi PUBLIC FILE_SET HEADERS BASE_DIRS ${CMAKE_CURRENT_SOURCE_DIR} FILES
  hanoi/core/count.hpp hanoi/core/distances.hpp hanoi/core/errors.hpp
  hanoi/core/evidence.hpp hanoi/core/exchange.hpp hanoi/core/explanation.hpp hanoi/core/monitor.hpp
  hanoi/core/position.hpp hanoi/core/route_guide.hpp hanoi/core/rules.hpp
  hanoi/core/search_options.hpp hanoi/core/search_result.hpp
  hanoi/play/solve.hpp hanoi/search/search.hpp)
target_link_libraries(hanoi PRIVATE
  fmt::fmt OpenSSL::Crypto Threads::Threads
  $<BUILD_INTERFACE:Boost::headers> $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)

# Nearly every file includes these, and parsing them is a third of its time. Without HANOI_UNITY each
# file stands alone, as an editor's index needs.
if(HANOI_UNITY)
  target_precompile_headers(hanoi PRIVATE <algorithm> <array> <chrono> <filesystem> <functional> <map>
    <memory> <optional> <span> <sstream> <stop_token> <string> <variant> <vector> <fmt/format.h>
    <fmt/ranges.h>)
endif()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} hanoi/*.cpp)
if(HANOI_X86_KERNELS AND CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  target_compile_definitions(hanoi PRIVATE HANOI_X86_KERNELS)
else()
  list(FILTER sources EXCLUDE REGEX "_x86.cpp$")
endif()
target_sources(hanoi PRIVATE ${sources})

# Lets a checking build optimise the engines alone, which are all that its tests need to be quick.
set(HANOI_SEARCH_OPTIONS "" CACHE STRING "Further compiler options for the engines")
mark_as_advanced(HANOI_SEARCH_OPTIONS)

# A module's files use much the same templates, so they compile in a third of the time as one unit.
# An engine's stay apart, so that what is inlined in them does not depend on that.
set_target_properties(hanoi PROPERTIES UNITY_BUILD ${HANOI_UNITY} UNITY_BUILD_MODE GROUP)
foreach(source IN LISTS sources)
  if(source MATCHES "^hanoi/engines/")
    set_property(SOURCE ${source} PROPERTY COMPILE_OPTIONS ${HANOI_SEARCH_OPTIONS})
    # Further options would not match those of the precompiled headers. Nor can GCC compile some
    # intrinsics unoptimised after them, since fmt turns optimisation on and off with a pragma.
    if(HANOI_SEARCH_OPTIONS OR source MATCHES "_x86.cpp$")
      set_property(SOURCE ${source} PROPERTY SKIP_PRECOMPILE_HEADERS ON)
    endif()
  elseif(source MATCHES "^hanoi/(io/|checks/)?([a-z_]+)/")
    set_property(SOURCE ${source} PROPERTY UNITY_GROUP ${CMAKE_MATCH_2})
  endif()
endforeach()
foreach(name claims figures files findings judge positions oracle schema search tables)
  set_property(SOURCE ${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/hanoi.dir/Unity/unity_${name}_cxx.cxx
    PROPERTY COMPILE_OPTIONS ${light_optimisation})
endforeach()

# A module has a build file only if it links a library or embeds files.
file(GLOB_RECURSE modules CONFIGURE_DEPENDS hanoi/CMakeLists.txt)
foreach(module IN LISTS modules)
  cmake_path(GET module PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()

if(HANOI_PROGRAMS OR HANOI_TESTS)
  add_subdirectory(cli)
endif()
