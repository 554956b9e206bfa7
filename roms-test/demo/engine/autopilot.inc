; Plays Juno until somebody presses a button. It only looks at `random`, and never steps it.

NO_DEFENCE = BUTTON_UP          ; a plan that does nothing

; Returns the buttons that it holds in this frame.
autopilot_buttons:
    lda phase
    cmp #PHASE_PLAYER_DOWN
    beq @get_up
    cmp #PHASE_FIGHT
    bne @nothing
    lda threat
    bne autopilot_defends
    sta autopilot_plan
    lda tired
    bne @nothing
    lda listening
    bne autopilot_attacks
    lda pad                     ; keep a high punch high
    and #BUTTON_UP
    rts
@get_up:
    lda frame_count
    and #8
    beq @nothing
    lda #BUTTON_A
    rts
@nothing:
    lda #0
    rts

; Chooses once for each blow, and sometimes chooses badly.
autopilot_defends:
    lda autopilot_plan
    bne @done
    lda #NO_DEFENCE
    ldx random
    cpx #72
    bcc @done
    lda threat
    cpx #192
    bcs :+
    and #DODGE
:   cpx #128
    bcc :+
    cmp #DODGE
    bne :+
    lda #DODGE_RIGHT
:   tax
    lda defence_buttons,x
@done:
    sta autopilot_plan
    rts

; By the defences that work.
defence_buttons:
    .byte BUTTON_DOWN, BUTTON_LEFT, BUTTON_RIGHT, BUTTON_LEFT
    .byte BUTTON_DOWN, BUTTON_DOWN, BUTTON_DOWN, BUTTON_DOWN

; Punches at any opening, and now and then at a closed guard.
autopilot_attacks:
    lda guard
    cmp #FULL
    bcc @opening
    lda animation + Script::id
    bne @nothing
    lda random
    cmp #5
    bcc @punch
@nothing:
    lda #0
    rts
@opening:
    lda stars
    beq @punch
    lda daze
    cmp #1
    bne @punch
    lda #BUTTON_START
    rts
@punch:
    lda opponent_health         ; it drops by 2 a punch, so the hands take turns
    lsr
    lsr
    lda #BUTTON_A
    bcc :+
    lda #BUTTON_B
:   ldx guard
    cpx #HIGH
    beq :+
    ora #BUTTON_UP
:   rts
