; The behavior interpreter: what the opponent decides to do. It runs only while he is idle.
;
; Each behavior starts locked. Once it has unlocked, an engine event or else a request from the
; match script replaces it. Any start forgets both, so a request that waits beside an event is lost.

.segment "BEHAVIOR"

behavior_fetch:
    fetch_loop behavior, behavior_handlers, behavior_handlers_end, wait_frames

; Starts the behavior in slot A.
behavior_start:
    sta behavior + Script::id
    asl
    tay
    lda slots,y
    sta pointer
    lda slots+1,y
    sta pointer+1
    lda #1
    sta locked
    lda #0
    sta request
    sta event
    ldx #behavior
    jmp begin_script

run_behavior:
    lda animation + Script::id
    bne @done
    lda locked
    bne @go_on
    lda event
    ora request
    beq @go_on
    jsr start_next_behavior
@go_on:
    lda behavior + Script::pc+1
    beq @done
    ldx #behavior
    jsr tick
    beq behavior_fetch
@done:
    rts

; With nothing pending, that is the main one.
start_next_behavior:
    lda event
    bne :+
    lda request
:   and #<~PENDING
    jmp behavior_start

behavior_handlers:
    .addr op_return_to_main, op_play, op_play_random, op_pause_random, op_jump, op_chance
    .addr op_set_loop, op_loop, op_if_equal, op_write, op_unlock
behavior_handlers_end:

op_return_to_main:
    jsr start_next_behavior
    sec
    rts

op_play:
    jsr next_byte
    jsr animation_start
    sec
    rts

op_play_random:
    jsr draw_random
    .repeat 5
    lsr
    .endrepeat
    ldy #8
    jsr choose_operand
    jsr animation_start
    sec
    rts

op_pause_random:
    jsr draw_random
    asl
    lda #0
    rol
    ldy #2
    jsr choose_operand
    jmp wait_frames

; Reads Y bytes and returns the one with index A.
choose_operand:
    sta scratch
@next:
    jsr next_byte
    dec scratch
    bpl :+
    sta scratch+1
    lda #$7F                    ; no later byte will be the one
    sta scratch
:   dey
    bne @next
    lda scratch+1
    rts

op_chance:
    jsr next_byte
    sta scratch
    jsr draw_random
    cmp scratch
    bcs :+
    jmp op_jump
:   jmp skip_target

op_if_equal:
    jsr next_word_to_pointer
    jsr next_byte
    ldy #0
    cmp (pointer),y
    jmp branch_if_zero

op_unlock:
    lda #0
    sta locked
    clc
    rts
