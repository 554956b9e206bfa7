find_package(nlohmann_json REQUIRED)
find_package(PNG REQUIRED)

ringside_tests(cli nlohmann_json::nlohmann_json PNG::PNG)
add_dependencies(cli_tests ringside ringside_libretro ringside_carts)
