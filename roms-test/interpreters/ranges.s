; Ranges of values, as music drivers have: notes, then lengths, then commands. Both channels' scripts
; lie in one table, so a position is only an index.

.include "frame.inc"

LENGTH = $60
REST   = $C0
VOLUME = $F0
SWEEP  = $F1
GOTO   = $FF

.zeropage
index:  .res 2
timer:  .res 2
length: .res 2

.code
start:
    lda #bass - tunes
    sta index+1
    inc timer
    inc timer+1
    rts

each_frame:
    ldx #1
:   dec timer,x
    bne :+
    jsr run_channel
:   dex
    bpl :--
    rts

run_channel:
    ldy index,x
fetch:
    lda tunes,y
    iny
    cmp #LENGTH
    bcc @note
    cmp #REST
    bcc @length
    cmp #VOLUME
    bcc @wait
    beq @volume
    cmp #GOTO
    bcc @sweep
    lda tunes,y
    tay
    jmp fetch
@note:
    sta PULSE1_LOW
@wait:
    lda length,x
    sta timer,x
    sty index,x
    rts
@length:
    sbc #LENGTH - 1
    sta length,x
    jmp fetch
@sweep:
    lda tunes,y
    sta PULSE1_SWEEP
    iny
@volume:
    lda tunes,y
    sta PULSE1_VOLUME
    iny
    bne fetch

.rodata
tunes:
    .byte VOLUME, $3F, LENGTH + 4, 12, 14, 16, REST, LENGTH + 8, 19, 24, SWEEP, $8A, $35, 12
    .byte GOTO, 0
bass:
    .byte LENGTH + 6, 1, 5, REST, 8, VOLUME, $38, 5, GOTO, bass - tunes
