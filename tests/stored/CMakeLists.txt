ringside_tests(stored)
