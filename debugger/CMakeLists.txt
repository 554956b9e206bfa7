find_package(tomlplusplus REQUIRED)
find_package(Threads REQUIRED)

add_library(ringside_debugger STATIC)
add_library(ringside::debugger ALIAS ringside_debugger)
ringside_sources(ringside_debugger .)
target_include_directories(ringside_debugger PUBLIC
    $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}> $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
target_link_libraries(ringside_debugger
    PUBLIC ringside::core fmt::fmt
    PRIVATE tomlplusplus::tomlplusplus Threads::Threads ZLIB::ZLIB)

file(GLOB profiles CONFIGURE_DEPENDS profiles/*.toml)
ringside_embed(ringside_debugger profiles ${profiles})
