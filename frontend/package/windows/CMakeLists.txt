# The program as Windows wants it, and the zip of it all.

enable_language(RC)
configure_file(ringside.rc.in ringside.rc @ONLY)
add_library(ringside_resources OBJECT ${CMAKE_CURRENT_BINARY_DIR}/ringside.rc)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/ringside.rc PROPERTIES
    OBJECT_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/ringside.ico;${CMAKE_CURRENT_SOURCE_DIR}/ringside.manifest")

# A program either gets a console or is not waited for by one. So there are two of the same code,
# and a terminal takes ringside.com before ringside.exe.
add_executable(ringside_desktop WIN32)
set_target_properties(ringside_desktop PROPERTIES OUTPUT_NAME ringside ARCHIVE_OUTPUT_NAME desktop)
set_target_properties(ringside PROPERTIES SUFFIX .com)
target_link_libraries(ringside_desktop PRIVATE ringside_cli ringside_resources)
target_sources(ringside PRIVATE $<TARGET_OBJECTS:ringside_resources>)
add_dependencies(ringside ringside_desktop)

install(TARGETS ringside ringside_desktop DESTINATION .)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs ${PROJECT_SOURCE_DIR}/debugger/profiles DESTINATION .)
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/LICENSE
    ${PROJECT_BINARY_DIR}/carts/demo.nes DESTINATION .)

# The notices of all that is linked in: from Debian's packages, or else from vcpkg's.
if(CMAKE_CROSSCOMPILING)
    file(GLOB notices ${CMAKE_FIND_ROOT_PATH}/usr/share/doc/*/copyright)
    foreach(package fonts-dejavu-core fonts-droid-fallback gcc-mingw-w64-base mingw-w64-common)
        list(APPEND notices /usr/share/doc/${package}/copyright)
    endforeach()
    install(FILES /usr/share/common-licenses/Apache-2.0 DESTINATION licences RENAME Apache-2.0.txt)
else()
    file(GLOB notices ${VCPKG_INSTALLED_DIR}/${VCPKG_TARGET_TRIPLET}/share/*/copyright)
endif()
list(FILTER notices EXCLUDE REGEX "/(googletest|gtest)/")
foreach(notice ${notices})
    string(REGEX REPLACE ".*/(.*)/copyright" "\\1.txt" name ${notice})
    install(FILES ${notice} DESTINATION licences RENAME ${name})
endforeach()

set(CPACK_GENERATOR ZIP)
set(CPACK_PACKAGE_FILE_NAME ringside-${PROJECT_VERSION}-windows)
set(CPACK_STRIP_FILES ON)
include(CPack)
