; The animation interpreter: how the opponent moves, guards and strikes.

.segment "ANIMATION"

animation_fetch:
    fetch_loop animation, animation_handlers, animation_handlers_end, op_pose

; Starts animation A, cutting off whichever was playing.
animation_start:
    sta animation + Script::id
    asl
    tay
    lda OPPONENT_ANIMATIONS,y
    sta pointer
    lda OPPONENT_ANIMATIONS+1,y
    beq op_done                 ; he lacks this one
    sta pointer+1
    lda #0
    sta threat
    sta weak_timer
    sta speed_x
    sta speed_y
    ldx #animation
    jmp begin_script

op_done:
    lda #0
    sta daze
    lda #IDLE
    jmp animation_start

run_animation:
    lda weak_timer
    beq :+
    dec weak_timer
:   clc
    lda opponent_x
    adc speed_x
    sta opponent_x
    clc
    lda opponent_y
    adc speed_y
    sta opponent_y
    ldx #animation
    jsr tick
    bne @done
    lda #0
    sta speed_x
    sta speed_y
    lda animation + Script::pc+1
    beq @done
    jmp animation_fetch
@done:
    rts

animation_handlers:
    .addr op_done, op_hold, op_wait, op_wind_up, op_place, op_move, op_sound, op_guard, op_aim
    .addr op_strike, op_weak_spot, op_daze, op_jump, op_set_loop, op_loop, op_call, op_return
animation_handlers_end:

; A has the mirror flag in bit 6 and the frames below it.
op_pose:
    tay
    and #$40
    sta opponent_flip
    jsr next_byte
    sta opponent_pose
    tya
    and #$3F
    jmp wait_frames

op_wind_up:
    lda wind_up_frames
    jmp wait_frames

op_place:
    jsr next_byte
    sta opponent_x
    jsr next_byte
    sta opponent_y
    clc
    rts

op_move:
    jsr next_byte
    sta speed_x
    jsr next_byte
    sta speed_y
    jmp op_wait

op_guard:
    jsr next_byte
    sta guard
    clc
    rts

op_aim:
    jsr next_byte
    sta threat
    jsr next_byte
    sta threat_damage
    clc
    rts

; Falls through if the blow lands, and takes the first target if dodged, the second if blocked.
op_strike:
    jsr resolve_blow
    ldx #animation
    lda phase
    cmp #PHASE_PLAYER_DOWN
    bne :+
    lda #GLOAT
    jmp animation_start
:   lda last_blow
    cmp #DODGED
    bne :+
    jmp op_jump
:   jsr skip_target
    lda last_blow
    cmp #BLOCKED
    jmp branch_if_zero

op_weak_spot:
    jsr next_byte
    sta weak_timer
    clc
    rts

op_daze:
    jsr next_byte
    sta daze
    clc
    rts

; There is one return address, so a subroutine cannot call another.
op_call:
    jsr next_word_to_pointer
    lda Script::pc,x
    sta animation_return
    lda Script::pc+1,x
    sta animation_return+1
    jmp go_to_pointer

op_return:
    lda animation_return
    sta Script::pc,x
    lda animation_return+1
    sta Script::pc+1,x
    clc
    rts
