; The top three bits are shifted out to choose the handler, and the rest are an operand. A zero
; after a pose runs the next instruction at once.

.include "frame.inc"

POSE  = %00000000   ; frames in the low bits; picture
PLACE = %00100000   ; x, y
COPY  = %01000000   ; count in the low bits; bytes
WAIT  = %10000000   ; frames in the low bits
GOTO  = %11000000   ; address, high byte first

.zeropage
script:  .res 2
timer:   .res 1
field:   .res 1
picture: .res 1
place:   .res 2

.bss
buffer: .res 256

.code
start:
    lda #<dance
    sta script
    lda #>dance
    sta script+1
    inc timer
    rts

each_frame:
    dec timer
    beq run
    rts
run:
    ldy #0
fetch:
    lda (script),y
    iny
    tax
    and #%00011111
    sta field
    txa
    asl
    bcs @high
    asl
    bcs @copy
    bmi @place
    lda (script),y
    sta picture
    iny
    lda (script),y
    beq @skip
@wait:
    lda field
    sta timer
    jmp advance
@place:
    lda (script),y
    sta place
    iny
    lda (script),y
    sta place+1
@skip:
    iny
@go_on:
    jsr advance
    jmp run
@copy:
    dec field
    bmi @go_on
    lda (script),y
    sta buffer,y
    iny
    bne @copy
@high:
    bpl @wait
    lda (script),y
    tax
    iny
    lda (script),y
    sta script
    stx script+1
    jmp run

advance:
    tya
    clc
    adc script
    sta script
    bcc :+
    inc script+1
:   rts

.rodata
dance:
    .byte POSE + 3, 1, PLACE, 40, 50, POSE + 4, 2, 0, WAIT + 6, COPY + 2, 7, 8, POSE + 5, 3
    .byte COPY + 5, 1, 2, 3, 4, 5, WAIT + 9, POSE + 2, 4, 0, PLACE, 60, 70, WAIT + 3
    .byte GOTO, >dance, <dance
