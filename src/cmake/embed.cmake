# hanoi_embed(LIBRARY NAME FILE) builds FILE into the library, so that the installed program needs nothing
# from the checkout. The code that reads it declares:
#
#   namespace hanoi::embedded { std::string_view NAME(); }
function(hanoi_embed library name file)
  cmake_path(ABSOLUTE_PATH file)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
  file(READ ${file} hex HEX)
  string(REGEX REPLACE "(..)" "'\\\\x\\1'," bytes "${hex}")
  set(source ${PROJECT_BINARY_DIR}/embedded/${name}.cpp)
  file(CONFIGURE OUTPUT ${source} @ONLY CONTENT [[
#include <string_view>
namespace hanoi::embedded {
std::string_view @name@() {
  static const char bytes[] = {@bytes@ '\0'};
  return {bytes, sizeof bytes - 1};
}
}
]])
  target_sources(${library} PRIVATE ${source})
  set_property(SOURCE ${source} TARGET_DIRECTORY ${library} PROPERTY UNITY_GROUP embedded)
endfunction()
