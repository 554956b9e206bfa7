ringside_tests(machine)
add_dependencies(machine_tests ringside)
