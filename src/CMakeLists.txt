include(cmake/embed.cmake)

# What is installed: searching, the oracle and solving.
add_library(hanoi STATIC)
add_library(hanoi::hanoi ALIAS hanoi)
target_compile_features(hanoi PUBLIC cxx_std_20)
set(headers core/count core/distances core/errors core/evidence core/exchange core/explanation
  core/monitor core/position core/position_text core/route_guide core/rules core/search_options
  core/search_result io/positions/read_puzzle oracle/oracle oracle/task play/solve search/search)
list(TRANSFORM headers REPLACE ".+" "hanoi/\\0.hpp")
target_sources(hanoi PUBLIC FILE_SET HEADERS BASE_DIRS ${CMAKE_CURRENT_SOURCE_DIR} FILES ${headers})
set(plumbing fmt::fmt OpenSSL::Crypto Threads::Threads
  $<BUILD_INTERFACE:Boost::headers> $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
target_link_libraries(hanoi PRIVATE ${plumbing})
# utfcpp is only headers, and the name of its CMake target differs between versions.
find_path(UTF8_INCLUDE_DIR utf8.h PATH_SUFFIXES utf8cpp REQUIRED)
target_include_directories(hanoi SYSTEM PRIVATE ${UTF8_INCLUDE_DIR})

file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} hanoi/*.cpp)
if(HANOI_X86_KERNELS AND CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  target_compile_definitions(hanoi PRIVATE HANOI_X86_KERNELS)
else()
  list(FILTER sources EXCLUDE REGEX "_x86.cpp$")
endif()
set(installed "^hanoi/(core|engines|formula|io/files|io/positions|oracle|search)/")
string(APPEND installed "|/(play/solve|text/decoding|text/strings).cpp$")
set(tool_sources ${sources})
list(FILTER tool_sources EXCLUDE REGEX ${installed})
set(own_sources ${sources})
list(FILTER own_sources INCLUDE REGEX ${installed})
target_sources(hanoi PRIVATE ${own_sources})
add_subdirectory(hanoi/oracle)
set(libraries hanoi)

# The rest reads and writes other people's files. Only the programs need it, and its packages.
if(HANOI_PROGRAMS OR HANOI_TESTS)
  find_package(LibXml2 REQUIRED)
  # These have no CMake packages.
  find_path(CMARK_INCLUDE_DIR cmark-gfm-core-extensions.h REQUIRED)
  find_library(CMARK_LIBRARY cmark-gfm REQUIRED)
  find_library(CMARK_EXTENSIONS_LIBRARY cmark-gfm-extensions REQUIRED)
  find_path(CSV_INCLUDE_DIR csv.h REQUIRED)
  find_library(CSV_LIBRARY csv REQUIRED)
  add_library(hanoi_tools STATIC ${tool_sources})
  target_include_directories(hanoi_tools SYSTEM PRIVATE
    ${CMARK_INCLUDE_DIR} ${CSV_INCLUDE_DIR} ${UTF8_INCLUDE_DIR})
  # The extensions come first, as a static link needs.
  target_link_libraries(hanoi_tools PUBLIC hanoi
    PRIVATE ${plumbing} ${CMARK_EXTENSIONS_LIBRARY} ${CMARK_LIBRARY} LibXml2::LibXml2 ${CSV_LIBRARY})
  hanoi_embed(hanoi_tools claims_json ${PROJECT_SOURCE_DIR}/data/sources/claims.json)
  add_subdirectory(hanoi/figures)
  list(APPEND libraries hanoi_tools)
endif()

# Nearly every file includes these, and parsing them is a third of its time. Without HANOI_UNITY each
# file stands alone, as an editor's index needs.
if(HANOI_UNITY)
  foreach(library IN LISTS libraries)
    target_precompile_headers(${library} PRIVATE <algorithm> <array> <chrono> <filesystem> <functional>
      <map> <memory> <optional> <span> <sstream> <stop_token> <string> <variant> <vector> <fmt/format.h>
      <fmt/ranges.h>)
  endforeach()
endif()

# Lets a checking build optimise the engines alone, which are all that its tests need to be quick.
set(HANOI_SEARCH_OPTIONS "" CACHE STRING "Further compiler options for the engines")
mark_as_advanced(HANOI_SEARCH_OPTIONS)

# A module's files use much the same templates, so they compile in a third of the time as one unit.
# An engine's stay apart, so that what is inlined in them does not depend on that.
set_target_properties(${libraries} PROPERTIES UNITY_BUILD ${HANOI_UNITY} UNITY_BUILD_MODE GROUP)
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
foreach(name hanoi/files hanoi/search hanoi_tools/claims hanoi_tools/figures hanoi_tools/findings
    hanoi_tools/judge hanoi_tools/schema hanoi_tools/tables)
  string(REPLACE "/" ".dir/Unity/unity_" unit ${name})
  set_property(SOURCE ${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${unit}_cxx.cxx
    PROPERTY COMPILE_OPTIONS ${light_optimisation})
endforeach()

if(HANOI_PROGRAMS OR HANOI_TESTS)
  add_subdirectory(cli)
endif()
