; What happens when either boxer throws a punch.

; The opponent's blow arrives. Sets last_blow.
resolve_blow:
    lda threat
    ldx #0
    stx threat
    and defence
    beq @landed
    cmp #BLOCK
    beq @blocked
    lda #DODGED
    sta last_blow
    lda tired
    beq @done
    jmp recover
@blocked:
    lda #BLOCKED
    sta last_blow
    lda #SOUND_TAP
    jsr play_sound
    lda #1
    jmp lose_hearts
@landed:
    lda #LANDED
    sta last_blow
    lda stars
    beq :+
    dec stars
:   clc
    lda threat_damage
    adc power
    ldx #player_health
    jsr subtract
    beq @floored
    lda #ACTION_HIT
    jsr player_start
    lda #3
    jmp lose_hearts
@floored:
    inc player_knockdowns
    lda #ACTION_FALL
    jsr player_start
    lda #PHASE_PLAYER_DOWN
    ldx #SAY_GET_UP
    jmp start_count
@done:
    rts

; Takes A from the zero-page byte at X, stopping at 0. Returns Z set if none is left.
subtract:
    eor #$FF
    sec
    adc 0,x
    bcs :+
    lda #0
:   sta 0,x
    rts

lose_hearts:
    ldx #hearts
    jsr subtract
    ora tired
    bne :+
    lda #TIRED_FRAMES
    sta tired
    lda #PENDING | PLAYER_TIRED
    sta event
:   rts

recover:
    lda #0
    sta tired
    lda full_hearts
    sta hearts
    lda #PENDING | PLAYER_RECOVERED
    sta event
    rts

; The player's punch arrives, with damage A at height Y. Returns carry set if it lands.
resolve_punch:
    sta scratch
    sty scratch+1
    lda phase
    cmp #PHASE_FIGHT
    bne @missed
    lda weak_timer
    bne floor_opponent
    lda guard
    and #AWAY
    bne @missed
    tya
    and guard
    beq hurt_opponent
    jsr draw_random
    cmp guard_chance
    bcs hurt_opponent
    lda #SOUND_TAP
    jsr play_sound
    lda #1
    jsr lose_hearts
    lda animation + Script::id
    bne @missed                 ; an attack goes on regardless
    lda #BLOCK_HIGH
    jsr react
@missed:
    clc
    rts

hurt_opponent:
    lda scratch
    ldx #opponent_health
    jsr subtract
    beq floor_opponent
    jsr count_towards_star
    lda #HIT_HIGH
    ldx daze
    beq react
    dec daze
    lda #REEL_HIGH
; Starts animation A, or the one after it for a punch to the body. Returns carry set.
react:
    ldy scratch+1
    cpy #LOW
    adc #0
    jsr animation_start
    sec
    rts

floor_opponent:
    lda #0
    sta opponent_health
    inc opponent_knockdowns
    lda #FALL
    jsr animation_start
    lda #PHASE_OPPONENT_DOWN
    ldx #SAY_DOWN
    jsr start_count
    sec
    rts

count_towards_star:
    dec hits_to_star
    beq :+
    bpl @done
:   lda star_interval
    sta hits_to_star
    lda stars
    cmp #MOST_STARS
    bcs @done
    inc stars
    lda #SOUND_STAR
    jmp play_sound
@done:
    rts
