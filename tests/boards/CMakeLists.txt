ringside_tests(boards ZLIB::ZLIB)
add_dependencies(boards_tests board_probe_cart ringside ringside_libretro)
