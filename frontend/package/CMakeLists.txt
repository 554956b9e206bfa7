# What `cmake --install` adds to the program and the libretro core, and the .deb of it all.

include(CMakePackageConfigHelpers)

set(data_folder ${CMAKE_INSTALL_DATADIR}/ringside)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/debugger/profiles DESTINATION ${data_folder})
install(FILES ${PROJECT_BINARY_DIR}/carts/demo.nes DESTINATION ${data_folder})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/frontend/dap/vscode DESTINATION ${data_folder})
install(FILES ringside.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES ringside.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES ${PROJECT_SOURCE_DIR}/README.md DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR} RENAME copyright)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${CMAKE_INSTALL_DOCDIR})
foreach(font fonts-dejavu-core fonts-droid-fallback) # which are in the program
    install(FILES /usr/share/doc/${font}/copyright DESTINATION ${CMAKE_INSTALL_DOCDIR}/licences
        RENAME ${font}.txt OPTIONAL)
endforeach()

add_custom_command(OUTPUT ringside.1
    COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:ringside> -DVERSION=${PROJECT_VERSION}
        -P ${CMAKE_CURRENT_SOURCE_DIR}/Manual.cmake
    DEPENDS ringside Manual.cmake ringside.1.in VERBATIM)
add_custom_target(ringside_manual ALL DEPENDS ringside.1)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/ringside.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/ringside)
set_target_properties(ringside_core PROPERTIES EXPORT_NAME core)
set_target_properties(ringside_debugger PROPERTIES EXPORT_NAME debugger)
install(TARGETS ringside_core ringside_debugger EXPORT ringside
    INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/core/include/ ${PROJECT_SOURCE_DIR}/debugger/include/
    TYPE INCLUDE)
install(EXPORT ringside NAMESPACE ringside:: FILE ringside-targets.cmake
    DESTINATION ${package_folder})
configure_package_config_file(ringside-config.cmake.in ringside-config.cmake
    INSTALL_DESTINATION ${package_folder} PATH_VARS data_folder)
write_basic_package_version_file(ringside-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/ringside-config.cmake
    ${CMAKE_CURRENT_BINARY_DIR}/ringside-config-version.cmake DESTINATION ${package_folder})

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Ringside maintainers")
set(CPACK_PACKAGE_DESCRIPTION
    "A cycle-accurate NES emulator whose debugger decodes a game's own bytecode live.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libgl1, libgl1-mesa-dri${RINGSIDE_PYTHON_DEPENDS}")
# For programs that use find_package(ringside).
set(CPACK_DEBIAN_PACKAGE_SUGGESTS
    "libfmt-dev, libmd-dev, libminizip-dev, libpng-dev, libtomlplusplus-dev, pkg-config, zlib1g-dev")
include(CPack)
