ringside_tests(history)
add_dependencies(history_tests ringside)
