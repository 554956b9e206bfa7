ringside_tests(demo ringside_files)
add_dependencies(demo_tests ringside ringside_libretro ringside_carts)
target_compile_definitions(demo_tests PRIVATE RINGSIDE_CMAKE="${CMAKE_COMMAND}")
