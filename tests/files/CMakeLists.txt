ringside_tests(files ringside_files ZLIB::ZLIB)
add_dependencies(files_tests demo_cart)
