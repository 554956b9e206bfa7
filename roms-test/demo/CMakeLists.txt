add_executable(demo_painter)
ringside_sources(demo_painter painter)
target_link_libraries(demo_painter PRIVATE fmt::fmt)
set_target_properties(demo_painter PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

set(art scoreboard player ring opponent rivet tusk)
list(TRANSFORM art REPLACE .+ ${CMAKE_CURRENT_SOURCE_DIR}/art/\\0.art)
set(painted ${CMAKE_CURRENT_BINARY_DIR}/art.inc ${CMAKE_CURRENT_BINARY_DIR}/art.chr)
add_custom_command(OUTPUT ${painted} COMMAND demo_painter ${painted} ${art}
    DEPENDS demo_painter ${art} VERBATIM)

ringside_cart(demo SOURCES demo.s CONFIG demo.cfg GENERATED ${painted})
