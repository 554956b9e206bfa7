; The match interpreter: one straight script per opponent, paced by the round clock.

.segment "MATCH"

match_fetch:
    fetch_loop match, match_handlers, match_handlers_end, stop

run_match:
    lda match + Script::pc+1
    beq @waiting
    lda round
    cmp match_round
    bne :+
    lda seconds
    cmp match_second
:   bcs match_fetch
@waiting:
    rts

start_match:
    lda OPPONENT_MATCH
    sta match + Script::pc
    lda OPPONENT_MATCH+1
    sta match + Script::pc+1
    lda #0
    sta match_round
    rts

match_handlers:
    .addr op_hold, op_wait_until, op_request, op_set_slot, op_configure, op_configure_block, op_write
match_handlers_end:

op_wait_until:
    jsr next_byte
    sta match_round
    jsr next_byte
    sta match_second
    sec
    rts

; There is room for one request, so a new one replaces any that is still pending.
op_request:
    jsr next_byte
    ora #PENDING
    sta request
    clc
    rts

op_set_slot:
    jsr next_byte
    asl
    tay
    lda #2
    bne copy_to_config

op_configure:
    jsr next_byte
    tay
    lda #1
    bne copy_to_config

op_configure_block:
    jsr next_byte
    tay
    jsr next_byte
    beq copied
; Copies A bytes of the script to offset Y.
copy_to_config:
    sta scratch
:   jsr next_byte
    sta config,y
    iny
    dec scratch
    bne :-
copied:
    clc
    rts
