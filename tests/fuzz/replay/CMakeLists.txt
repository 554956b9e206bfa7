ringside_tests(fuzz fuzz_targets)
