add_library(ringside_libretro MODULE)
ringside_sources(ringside_libretro .)
set_target_properties(ringside_libretro PROPERTIES PREFIX "")
target_include_directories(ringside_libretro SYSTEM PRIVATE ${LIBRETRO_INCLUDE_DIR})
target_compile_definitions(ringside_libretro PRIVATE RINGSIDE_VERSION="${PROJECT_VERSION}")
target_link_libraries(ringside_libretro PRIVATE ringside_interface)
target_link_options(ringside_libretro PRIVATE
    LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map)

set(info ${CMAKE_LIBRARY_OUTPUT_DIRECTORY}/ringside_libretro.info)
configure_file(ringside_libretro.info.in ${info} @ONLY)
install(TARGETS ringside_libretro DESTINATION ${CMAKE_INSTALL_LIBDIR}/libretro)
install(FILES ${info} DESTINATION ${CMAKE_INSTALL_DATADIR}/libretro/info)
