# The project's own carts, assembled with cc65 during the build.

find_program(CA65 ca65 REQUIRED)
find_program(LD65 ld65 REQUIRED)

set(RINGSIDE_CARTS_DIR ${PROJECT_BINARY_DIR}/carts)
file(MAKE_DIRECTORY ${RINGSIDE_CARTS_DIR})

# Tests that open carts depend on this target, or on one cart's own: NAME_cart.
add_custom_target(ringside_carts)

# Builds carts/NAME.nes, with its debug information (.dbg) and label file (.lbl).
#   SOURCES    ca65 files; they may include the files of common/ and of the build folder
#   CONFIG     the linker's memory map; by default common/nrom.cfg
#   DEFINES    SYMBOL=VALUE pairs, for the assembler and the linker's map
#   GENERATED  included files that the build makes
#   EXTENSION  in place of nes, for an image that is no cart
function(ringside_cart name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "CONFIG;EXTENSION" "SOURCES;DEFINES;GENERATED")
    set(common ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/common)
    if(NOT arg_CONFIG)
        set(arg_CONFIG ${common}/nrom.cfg)
    endif()
    if(NOT arg_EXTENSION)
        set(arg_EXTENSION nes)
    endif()
    list(TRANSFORM arg_DEFINES PREPEND -D)

    foreach(source ${arg_SOURCES})
        string(MAKE_C_IDENTIFIER ${name}_${source} object)
        set(object ${CMAKE_CURRENT_BINARY_DIR}/${object}.o)
        cmake_path(ABSOLUTE_PATH source)
        add_custom_command(OUTPUT ${object}
            COMMAND ${CA65} -g ${arg_DEFINES} -I ${common} -I ${CMAKE_CURRENT_BINARY_DIR}
                --bin-include-dir ${CMAKE_CURRENT_BINARY_DIR} --create-dep ${object}.d
                -o ${object} ${source}
            DEPENDS ${source} ${arg_GENERATED} DEPFILE ${object}.d VERBATIM)
        list(APPEND objects ${object})
    endforeach()

    set(stem ${RINGSIDE_CARTS_DIR}/${name})
    cmake_path(ABSOLUTE_PATH arg_CONFIG)
    add_custom_command(OUTPUT ${stem}.${arg_EXTENSION} ${stem}.dbg ${stem}.lbl
        COMMAND ${LD65} ${arg_DEFINES} -C ${arg_CONFIG} --dbgfile ${stem}.dbg -Ln ${stem}.lbl
            -o ${stem}.${arg_EXTENSION} ${objects}
        DEPENDS ${objects} ${arg_CONFIG} VERBATIM)
    add_custom_target(${name}_cart ALL DEPENDS ${stem}.${arg_EXTENSION})
    add_dependencies(ringside_carts ${name}_cart)
endfunction()

file(GLOB folders CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(folder ${folders})
    cmake_path(GET folder PARENT_PATH folder)
    add_subdirectory(${folder})
endforeach()
