add_library(fuzz_targets STATIC)
ringside_sources(fuzz_targets targets)
# The window's readers need nothing else of it.
set(window ${PROJECT_SOURCE_DIR}/frontend/window)
target_sources(fuzz_targets PRIVATE ${window}/shell/settings.cpp ${window}/source/syntax.cpp)
target_include_directories(fuzz_targets PRIVATE ${PROJECT_SOURCE_DIR}/frontend)
find_package(tomlplusplus REQUIRED)
target_link_libraries(fuzz_targets PUBLIC ringside_test_support
    PRIVATE ringside_lua tomlplusplus::tomlplusplus ZLIB::ZLIB)
target_compile_options(fuzz_targets PRIVATE -O0)
add_dependencies(fuzz_targets ringside_carts)

add_subdirectory(replay)

# Outside the fuzz preset it is only compiled, so that it is linted and cannot rot.
add_library(fuzz_entry OBJECT fuzzer/entry.cpp)
target_link_libraries(fuzz_entry PUBLIC fuzz_targets)
if(RINGSIDE_FUZZER)
    add_executable(ringside_fuzz)
    target_link_libraries(ringside_fuzz PRIVATE fuzz_entry)
    target_link_options(ringside_fuzz PRIVATE -fsanitize=fuzzer)
endif()
