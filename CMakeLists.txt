cmake_minimum_required(VERSION 3.25)
project(ringside VERSION 0.1.0 DESCRIPTION "NES emulator that shows a game's own scripts" LANGUAGES CXX)

option(RINGSIDE_TESTS "Build the tests and benchmarks" ON)

# Debian's RetroArch looks for cores in the architecture's own folder.
if(CMAKE_LIBRARY_ARCHITECTURE)
    set(CMAKE_INSTALL_LIBDIR lib/${CMAKE_LIBRARY_ARCHITECTURE} CACHE STRING "Libraries")
endif()
include(GNUInstallDirs)
include(cmake/Embed.cmake)
include(cmake/Targets.cmake)
find_package(PkgConfig REQUIRED)
find_package(fmt REQUIRED)
find_package(ZLIB REQUIRED)

add_subdirectory(core)
add_subdirectory(roms-test)
add_subdirectory(debugger)
add_subdirectory(frontend)

if(RINGSIDE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
