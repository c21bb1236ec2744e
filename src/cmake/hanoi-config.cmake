include(CMakeFindDependencyMacro)

# The library is static, so whoever links it also links what it uses.
find_dependency(fmt)
find_dependency(OpenSSL COMPONENTS Crypto)
find_dependency(Threads)

include(${CMAKE_CURRENT_LIST_DIR}/hanoi-targets.cmake)
