# One small interpreter for each way to dispatch an opcode, and a cart that has none.
foreach(cart jump_table return_trick compare_chain ranges bit_fields no_scripts)
    ringside_cart(${cart} SOURCES ${cart}.s)
endforeach()
