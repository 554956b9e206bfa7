find_package(nlohmann_json REQUIRED)

ringside_tests(what_if nlohmann_json::nlohmann_json)
add_dependencies(what_if_tests ringside ringside_carts)
