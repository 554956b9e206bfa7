find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(PNG REQUIRED)
pkg_check_modules(archives REQUIRED IMPORTED_TARGET minizip libmd)
find_path(LIBRETRO_INCLUDE_DIR libretro.h PATH_SUFFIXES libretro-common REQUIRED)

add_library(ringside_files STATIC)
ringside_sources(ringside_files files)
target_include_directories(ringside_files PUBLIC .)
target_link_libraries(ringside_files
    PUBLIC ringside::debugger nlohmann_json::nlohmann_json
    PRIVATE ringside_demo PkgConfig::archives PNG::PNG)

add_subdirectory(window)

add_executable(ringside)
ringside_sources(ringside cli)
target_compile_definitions(ringside PRIVATE RINGSIDE_VERSION="${PROJECT_VERSION}")
target_link_libraries(ringside PRIVATE ringside_window CLI11::CLI11)
install(TARGETS ringside)

add_subdirectory(libretro)
add_subdirectory(package)
