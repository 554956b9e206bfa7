# Builds files into a program. ringside_embed(TARGET NAME FILE...) gives TARGET the header
# "embedded/NAME.h", which declares ringside::embedded::NAME(): each file's bytes by its stem.

if(NOT CMAKE_SCRIPT_MODE_FILE)
    function(ringside_embed target name)
        set(folder ${CMAKE_CURRENT_BINARY_DIR}/generated)
        file(CONFIGURE OUTPUT ${folder}/embedded/${name}.h CONTENT [[
#pragma once
#include <map>
#include <string_view>
namespace ringside::embedded {
const std::map<std::string_view, std::string_view>& @name@();
}
]] @ONLY)
        add_custom_command(OUTPUT ${folder}/embedded/${name}.cpp
            COMMAND ${CMAKE_COMMAND} -DNAME=${name} "-DFILES=${ARGN}"
                -DOUTPUT=${folder}/embedded/${name}.cpp -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
            DEPENDS ${ARGN} ${CMAKE_CURRENT_FUNCTION_LIST_FILE} VERBATIM)
        target_sources(${target} PRIVATE ${folder}/embedded/${name}.cpp)
        set_source_files_properties(${folder}/embedded/${name}.cpp PROPERTIES
            COMPILE_OPTIONS -Wno-overlength-strings)
        target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${folder}>)
    endfunction()
    return()
endif()

foreach(file ${FILES})
    cmake_path(GET file STEM stem)
    file(SIZE ${file} size)
    file(READ ${file} hex HEX)
    string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
    string(APPEND entries "{\"${stem}\", {\"${escaped}\", ${size}}},\n")
endforeach()
file(WRITE ${OUTPUT} "#include \"${NAME}.h\"
const std::map<std::string_view, std::string_view>& ringside::embedded::${NAME}() {
static const std::map<std::string_view, std::string_view> files{\n${entries}};
return files;
}
")
