; The phases of a bout: rounds, the clock, counts and the verdict.

next_opponent:
    ldx opponent
    inx
    cpx #OPPONENTS
    bcc :+
    ldx #0
:   stx opponent
start_bout:
    lda opponent
    sta MMC2_PRG
    lda #0
    ldx #bout_end - phase - 1
:   sta phase,x
    dex
    bpl :-
    lda #FULL_HEALTH
    sta player_health
    sta opponent_health
    jsr start_match
start_round:
    inc round
    lda #0
    sta seconds
    sta second_timer
    sta tired
    jsr copy_player_scripts
    lda #ENTER
    jsr animation_start
    lda #ACTION_STAND
    jsr player_start
    lda #PHASE_INTRO
    ldx #SAY_GET_READY
    ldy #48
; Enters phase A for Y frames, with message X.
enter_phase:
    sta phase
    stx message
    sty phase_timer
    rts

run_bout:
    lda phase
    asl
    tay
    lda phase_handlers,y
    sta pointer
    lda phase_handlers+1,y
    sta pointer+1
    jmp (pointer)

phase_handlers:
    .addr run_intro, run_fight, run_opponent_count, run_player_count, run_rest, run_verdict

run_intro:
    jsr run_match
    lda full_hearts
    sta hearts
    dec phase_timer
    bne return
    lda #SOUND_BELL
    jsr play_sound
    lda #MAIN
    jsr behavior_start
resume_fight:
    lda #PHASE_FIGHT
    ldx #SAY_NOTHING
    jmp enter_phase

run_fight:
    jsr play_tune
    lda tired
    beq :+
    dec tired
    bne :+
    jsr recover
:   inc second_timer
    lda second_timer
    cmp #FRAMES_PER_SECOND
    bcc :+
    lda #0
    sta second_timer
    inc seconds
    lda seconds
    cmp #ROUND_SECONDS
    bcs end_round
:   jsr run_match
    jmp run_behavior

end_round:
    lda #SOUND_BELL
    jsr play_sound
    lda #IDLE
    jsr animation_start
    lda #PHASE_REST
    ldx #SAY_TIME
    ldy #120
    jmp enter_phase

run_rest:
    dec phase_timer
    bne return
    lda round
    cmp #ROUNDS
    bcs decide
    jmp start_round
return:
    rts

; On points: fewer knockdowns, then more health.
decide:
    lda opponent_knockdowns
    cmp player_knockdowns
    bne :+
    lda player_health
    cmp opponent_health
:   bcs player_wins
player_loses:
    lda #GLOAT
    jsr animation_start
    ldx #SAY_YOU_LOSE
    bne end_bout
player_wins:
    inc player_won
    lda #ACTION_CHEER
    jsr player_start
    ldx #SAY_YOU_WIN
end_bout:
    lda #SOUND_BELL
    jsr play_sound
    lda #SOUND_CROWD
    jsr play_sound
    lda #PHASE_OVER
    ldy #240
    jmp enter_phase

run_verdict:
    dec phase_timer
    bne return
    lda player_won
    ora autopilot
    beq :+
    jmp next_opponent
:   jmp start_bout

; Begins the count of phase A, with message X.
start_count:
    ldy #2 * FRAMES_PER_COUNT
    jsr enter_phase
    lda #0
    sta count
    sta effort
    lda #SOUND_CROWD
    jmp play_sound

; Returns the count in A, with carry set, on the frames when the referee calls the next number.
advance_count:
    clc
    dec phase_timer
    bne return
    lda #FRAMES_PER_COUNT
    sta phase_timer
    lda #SOUND_COUNT
    jsr play_sound
    inc count
    lda count
    sec
    rts

run_opponent_count:
    jsr advance_count
    bcc return
    cmp #10
    bcs player_wins
    ldx opponent_knockdowns
    cpx #LAST_KNOCKDOWN
    bcs return
    cmp rise_count
    bcc return
    lda rise_health
    sta opponent_health
    lda #RISE
    jsr animation_start
    lda #PENDING | OPPONENT_GOT_UP
; A knockdown bypasses the behavior's lock.
resume_after_count:
    sta event
    lda #0
    sta locked
    sta tired
    lda full_hearts
    sta hearts
    jmp resume_fight

; She needs eight presses of A or B for each time that she has been down.
run_player_count:
    jsr newly_pressed
    and #BUTTON_A | BUTTON_B
    beq :+
    inc effort
:   jsr advance_count
    bcc @stays_down
    cmp #10
    bcc :+
    jmp player_loses
:   lda player_knockdowns
    cmp #LAST_KNOCKDOWN
    bcs @stays_down
    lda effort
    lsr
    lsr
    lsr
    cmp player_knockdowns
    bcc @stays_down
    lda #FULL_HEALTH * 3 / 4
    sta player_health
    lda #ACTION_RISE
    jsr player_start
    lda #ENTER
    jsr animation_start
    lda #PENDING | PLAYER_GOT_UP
    bne resume_after_count
@stays_down:
    rts
