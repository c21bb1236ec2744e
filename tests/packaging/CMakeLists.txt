# .ci/full/packaging builds this same program from outside, with the two projects in this folder.
add_executable(consumer main.cpp)
target_link_libraries(consumer PRIVATE hanoi::hanoi)
add_dependencies(all_tests consumer)
add_test(NAME Consumer.CountsTheRoutes COMMAND consumer)
set_tests_properties(Consumer.CountsTheRoutes PROPERTIES PASS_REGULAR_EXPRESSION "^11,698\n$")

hanoi_test(packaging install_packages_test.cpp)
target_link_libraries(packaging_test PRIVATE test_support)
