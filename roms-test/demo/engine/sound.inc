; Each sound effect is one write to a channel's four registers; the APU's envelope, sweep and
; length counter do the rest. The triangle plays a bass line while they box.

start_sound:
    lda #%00001111
    sta APU_STATUS
    rts

; Plays effect A. Keeps X.
play_sound:
    cmp #SOUNDS
    bcs @done
    sta scratch+3
    asl
    asl
    adc scratch+3
    tay
    stx scratch+3
    ldx effects,y
    .repeat 4, register
    lda effects + 1 + register,y
    sta PULSE1_VOLUME + register,x
    .endrepeat
    ldx scratch+3
@done:
    rts

play_tune:
    lda frame_count
    and #15
    bne @done
    inc tune_position
    lda tune_position
    and #15
    tay
    lda #%00100000              ; a note lasts 8 frames
    sta TRI_LINEAR
    lda tune_low,y
    sta TRI_LOW
    lda tune_high,y
    ora #%00001000
    sta TRI_HIGH
@done:
    rts

.rodata

PULSE1 = 0
PULSE2 = PULSE2_VOLUME - PULSE1_VOLUME
NOISE  = NOISE_VOLUME - PULSE1_VOLUME

effects:
    ;     channel envelope sweep period length
    .byte PULSE2, $8F, $08, $4F, $08    ; bell
    .byte NOISE,  $01, $00, $03, $08    ; swish
    .byte NOISE,  $02, $00, $0C, $08    ; thud
    .byte NOISE,  $00, $00, $07, $08    ; tap
    .byte NOISE,  $08, $00, $0E, $08    ; crash
    .byte PULSE1, $43, $8C, $FD, $08    ; warning
    .byte NOISE,  $09, $00, $01, $08    ; steam
    .byte PULSE1, $04, $93, $80, $09    ; bark
    .byte PULSE2, $85, $AB, $A0, $08    ; star
    .byte PULSE1, $82, $08, $A9, $08    ; count
    .byte NOISE,  $0F, $00, $09, $08    ; crowd
    .assert * - effects = 5 * SOUNDS, error

NOTE_E2 = 678
NOTE_G2 = 570
NOTE_A2 = 507
NOTE_B2 = 452
NOTE_C3 = 427
NOTE_D3 = 380
NOTE_E3 = 338
.define TUNE_FIRST  NOTE_A2, NOTE_A2, NOTE_E3, NOTE_A2, NOTE_C3, NOTE_A2, NOTE_D3, NOTE_E3
.define TUNE_SECOND NOTE_G2, NOTE_G2, NOTE_D3, NOTE_G2, NOTE_E2, NOTE_E3, NOTE_B2, NOTE_G2
tune_low:  .lobytes TUNE_FIRST, TUNE_SECOND
tune_high: .hibytes TUNE_FIRST, TUNE_SECOND

.code
