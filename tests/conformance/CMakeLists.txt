ringside_tests(conformance)
