; Power-on, the main loop, the pad and the source of randomness.

reset:
    sei
    cld
    ldx #$FF
    txs
    lda #$40                    ; no frame IRQ
    sta APU_FRAME
    inx
    stx PPUCTRL
    stx PPUMASK
    stx DMC_FLAGS
    stx MMC2_MIRRORING
    bit PPUSTATUS
    wait_for_vblank
    txa
:   .repeat 8, page
    sta page * $100,x
    .endrepeat
    inx
    bne :-
    wait_for_vblank
    jsr start_sound
    jsr draw_hall
    inc autopilot
    jsr start_bout
    bit PPUSTATUS
    lda #PPUCTRL_PLAYING
    sta PPUCTRL

main_loop:
    jsr draw_opponent
    jsr draw_scoreboard
    inc frame_ready
:   lda frame_ready
    bne :-
    inc frame_count
    jsr read_pad
    jsr newly_pressed
    and #BUTTON_SELECT
    beq :+
    jsr next_opponent
    jmp main_loop
:   jsr stir_random
    jsr run_bout
    jsr run_animation
    jsr run_player
    jmp main_loop

nmi:
    pha
    txa
    pha
    tya
    pha
    lda frame_ready
    beq :+
    jsr show_frame
    dec frame_ready
:   pla
    tay
    pla
    tax
    pla
irq:
    rti

; Any button but Select takes over from the autopilot.
read_pad:
    lda #1
    sta PAD1
    sta scratch
    lsr
    sta PAD1
:   lda PAD1
    lsr
    rol scratch
    bcc :-
    lda pad
    sta pad_before
    lda scratch
    and #<~BUTTON_SELECT
    beq :+
    lda #0
    sta autopilot
:   lda autopilot
    beq :+
    jsr autopilot_buttons
:   ora scratch
    sta pad
    jsr newly_pressed
    ora pad_wanted
    and pad
    sta pad_wanted
    rts

newly_pressed:
    lda pad_before
    eor #$FF
    and pad
    rts

; Each frame adds the pad to `random` and steps it, so any button changes all later luck.
stir_random:
    clc
    lda random
    adc pad
    sta random
; Returns `random` in A, then steps it. Changes Y.
draw_random:
    ldy random
    lda random_steps,y
    sta random
    tya
    rts

.rodata
; One cycle through all 256 values.
random_steps:
    .repeat 256, value
    .byte <(value * 109 + 57)
    .endrepeat

.segment "VECTORS"
    .addr nmi, reset, irq

.code
