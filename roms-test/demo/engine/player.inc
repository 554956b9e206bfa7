; The player's interpreter. Its scripts are copied to RAM at the start of each round and run there.

.import __JUNO_LOAD__, __COPY_START__, __COPY_SIZE__

.segment "PLAYER"

player_fetch:
    fetch_loop player, player_handlers, player_handlers_end, op_player_pose

; Starts action A, cutting off whichever was running.
player_start:
    sta player + Script::id
    asl
    tay
    lda player_actions,y
    sta pointer
    lda player_actions+1,y
    sta pointer+1
    lda #0
    sta listening
    sta defence
    ldx #player
    jmp begin_script

run_player:
    lda listening
    beq :+
    lda phase
    cmp #PHASE_FIGHT
    bne :+
    jsr obey_pad
:   lda player + Script::pc+1
    beq @done
    ldx #player
    jsr tick
    beq player_fetch
@done:
    rts

obey_pad:
    ldy #ACTION_STAR_PUNCH - ACTION_DODGE_LEFT
:   lda action_buttons,y
    and pad_wanted
    bne :+
    dey
    bpl :-
    rts
:   eor pad_wanted
    sta pad_wanted
    iny
    tya
    jmp player_start

action_buttons:
    .byte BUTTON_LEFT, BUTTON_RIGHT, BUTTON_DOWN, BUTTON_B, BUTTON_A, BUTTON_START

copy_player_scripts:
    .assert __COPY_SIZE__ = $200, lderror, "two pages are copied"
    ldy #0
:   lda __JUNO_LOAD__,y
    sta __COPY_START__,y
    lda __JUNO_LOAD__ + $100,y
    sta __COPY_START__ + $100,y
    iny
    bne :-
    rts

player_handlers:
    .addr op_finish, op_hold, op_listen, op_defend, op_punch, op_spend_star, op_if_held
    .addr op_if_tired, op_jump, op_sound
player_handlers_end:

; A has the pose.
op_player_pose:
    sta player_pose
    jmp op_wait

op_finish:
    lda #ACTION_STAND
    jmp player_start

op_listen:
    lda #1
    sta listening
    clc
    rts

op_defend:
    jsr next_byte
    sta defence
    clc
    rts

; Falls through if the punch lands.
op_punch:
    jsr next_byte
    tay
    jsr next_byte
    jsr resolve_punch
    ldx #player
    bcs :+
    jmp op_jump
:   jmp skip_target

; Branches if she has none.
op_spend_star:
    lda stars
    beq :+
    dec stars
    jmp skip_target
:   jmp op_jump

op_if_held:
    jsr next_byte
    and pad
    jmp branch_if_not_zero

op_if_tired:
    lda tired
    jmp branch_if_not_zero
