# What `cmake --install` installs, and the Debian package that `cpack` makes of it.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/hanoi)
install(TARGETS hanoi EXPORT hanoi-targets FILE_SET HEADERS)
install(EXPORT hanoi-targets NAMESPACE hanoi:: DESTINATION ${package_folder})
write_basic_package_version_file(hanoi-config-version.cmake COMPATIBILITY SameMajorVersion)
install(
  FILES ${CMAKE_CURRENT_LIST_DIR}/hanoi-config.cmake
    ${PROJECT_BINARY_DIR}/hanoi-config-version.cmake
  DESTINATION ${package_folder})
install(FILES LICENSE TYPE DOC RENAME copyright)

if(TARGET hanoi_cli)
  install(TARGETS hanoi_cli)
endif()
if(TARGET hanoi_mpi)
  install(TARGETS hanoi_mpi)
endif()
if(TARGET hanoi_man_page)
  install(FILES ${PROJECT_BINARY_DIR}/hanoi.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The hanoi project")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION math)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
  "Finds the fewest moves and counts the shortest routes with two independent\n\
searches, checks published tables, and solves, replays and judges move lists.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Only for those who link the library.
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "libfmt-dev, libssl-dev")
include(CPack)
