ringside_tests(files ringside_files ZLIB::ZLIB)
