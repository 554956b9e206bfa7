find_package(PNG REQUIRED)

pkg_check_modules(minizip REQUIRED IMPORTED_TARGET minizip)
ringside_tests(files ringside_files PkgConfig::minizip PNG::PNG)
