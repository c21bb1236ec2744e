# hanoi_static is the program as one file that needs no libraries. scripts/package ships it.
#
# It links the objects of the ordinary build again, so it costs seconds. It names their archives by
# path, because the targets would bring their shared libraries with them.
add_executable(hanoi_static EXCLUDE_FROM_ALL src/cli/main.cpp src/cli/static_fmt.cpp)
target_include_directories(hanoi_static PRIVATE src)
target_include_directories(hanoi_static SYSTEM PRIVATE
  $<TARGET_PROPERTY:fmt::fmt,INTERFACE_INCLUDE_DIRECTORIES>)
add_dependencies(hanoi_static hanoi_commands)
target_link_libraries(hanoi_static PRIVATE
  $<TARGET_FILE:hanoi_commands> $<TARGET_FILE:hanoi_frame> $<TARGET_FILE:hanoi>
  boost_program_options cmark-gfm-extensions cmark-gfm gumbo csv crypto Threads::Threads)
# glibc has the linker warn of any function that would load a library at run time, as the look-up of
# a user or a host does. The map tells scripts/package whose licences apply.
target_link_options(hanoi_static PRIVATE
  -static LINKER:--fatal-warnings LINKER:-Map=${PROJECT_BINARY_DIR}/hanoi-static.map)
set_target_properties(hanoi_static PROPERTIES OUTPUT_NAME hanoi-static)
