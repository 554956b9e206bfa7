find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
pkg_check_modules(minizip REQUIRED IMPORTED_TARGET minizip)
include(GoogleTest)

add_library(ringside_test_support STATIC)
ringside_sources(ringside_test_support support)
target_include_directories(ringside_test_support PUBLIC .)
target_compile_definitions(ringside_test_support PRIVATE
    RINGSIDE_SOURCE_DIR="${PROJECT_SOURCE_DIR}" RINGSIDE_BUILD_DIR="${PROJECT_BINARY_DIR}"
    LIBRETRO_PEERS_DIR="/usr/lib/${CMAKE_LIBRARY_ARCHITECTURE}/libretro")
target_include_directories(ringside_test_support SYSTEM PRIVATE ${LIBRETRO_INCLUDE_DIR})
target_link_libraries(ringside_test_support PUBLIC ringside_interface GTest::gmock rapidcheck)
target_link_libraries(ringside_test_support PRIVATE PkgConfig::minizip ZLIB::ZLIB)

# Makes the test program NAME_tests from the current folder, linked to the given libraries.
function(ringside_tests name)
    add_executable(${name}_tests)
    ringside_sources(${name}_tests .)
    target_link_libraries(${name}_tests PRIVATE ringside_test_support GTest::gmock_main ${ARGN})
    # Tests spend their time in the product, and optimising them doubles the build.
    target_compile_options(${name}_tests PRIVATE -O0)
    gtest_discover_tests(${name}_tests TEST_PREFIX ${name}. DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES
        PROPERTIES TIMEOUT 900 ENVIRONMENT RC_PARAMS=seed=1)
endfunction()

file(GLOB suites CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(suite ${suites})
    cmake_path(GET suite PARENT_PATH folder)
    add_subdirectory(${folder})
endforeach()
