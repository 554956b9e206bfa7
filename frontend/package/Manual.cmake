# Writes the manual page, with each command's options taken from the program's own --help.

function(append_help title)
    execute_process(COMMAND ${PROGRAM} ${ARGN} --help
        OUTPUT_VARIABLE help OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
    set(last_help "${help}" PARENT_SCOPE)
    string(REPLACE "\\" "\\e" help "${help}")
    string(REPLACE "-" "\\-" help "${help}")
    set(COMMANDS "${COMMANDS}.SS ${title}\n.nf\n${help}\n.fi\n" PARENT_SCOPE)
endfunction()

append_help(ringside)
string(REGEX REPLACE ".*\nCommands[^\n]*" "" list_of_commands "${last_help}")
string(REGEX MATCHALL "\n  [a-z-]+( [a-z]+)?" commands "${list_of_commands}")
foreach(command ${commands})
    string(STRIP ${command} command)
    separate_arguments(words UNIX_COMMAND ${command})
    append_help("ringside ${command}" ${words})
endforeach()
configure_file(${CMAKE_CURRENT_LIST_DIR}/ringside.1.in ringside.1 @ONLY)
