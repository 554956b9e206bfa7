; A chain of comparisons. Opcodes and operands all come through one subroutine, which a second
; interpreter with other opcodes uses too.

.include "frame.inc"

.zeropage
pointer:  .res 2
story:    .res 2
weather:  .res 2
timer:    .res 1
lull:     .res 1
count:    .res 1
flag:     .res 1
wind:     .res 2

.bss
buffer: .res 256

.code
start:
    ldx #3
:   lda scripts,x
    sta story,x
    dex
    bpl :-
    inc timer
    inc lull
    rts

each_frame:
    dec timer
    bne :+
    jsr run_story
:   dec lull
    bne :+
    jmp run_weather
:   rts

; From the script whose pointer is at X.
next_byte:
    lda 0,x
    sta pointer
    lda 1,x
    sta pointer+1
    inc 0,x
    bne :+
    inc 1,x
:   ldy #0
read:
    lda (pointer),y
    rts

run_story:
    ldx #story
fetch:
    jsr next_byte
    cmp #'W'
    beq @wait
    cmp #'F'
    beq @flag
    cmp #'L'
    beq @list
    cmp #'T'
    beq @text
    cmp #'B'
    beq @branch
    cmp #'J'
    beq jump
    rts
@wait:
    jsr next_byte
    sta timer
    rts
@flag:
    jsr next_byte
    sta flag
    jmp run_story
@list:
    jsr next_byte
    sta count
:   jsr next_byte
    sta buffer
    dec count
    bne :-
    beq run_story
@text:
    jsr next_byte
    sta buffer+1
    cmp #$FF
    bne @text
    beq run_story
@branch:
    lda flag
    bne jump
    jsr next_byte
    jmp run_story

; By a signed byte, from the end of the instruction.
jump:
    jsr next_byte
    tay
    bpl :+
    dec story+1
:   clc
    adc story
    sta story
    bcc run_story
    inc story+1
    bcs run_story

run_weather:
    ldx #weather
fetch_weather:
    jsr next_byte
    tay
    beq @calm
    dey
    beq @gust
    dey
    beq @wait
    dey
    beq @drop
    jsr next_byte
    pha
    jsr next_byte
    sta weather+1
    pla
    sta weather
    jmp run_weather
@gust:
    jsr next_byte
    sta wind
    jsr next_byte
    sta wind+1
    jmp run_weather
@calm:
    sta wind
@drop:
    lsr wind+1
    jmp run_weather
@wait:
    jsr next_byte
    sta lull
    rts

.rodata
scripts:
    .addr tale, storm

tale:
    .byte "F", 0, "B", @sung - * - 1, "THELLO", $FF, "W", 4
    .byte "L", 2, 5, 6, "W", 3, "F", 1, "B", @sung - * - 1, "W", 9
@sung:
    .byte "TBYE", $FF, "L", 4, 1, 2, 3, 4, "W", 6, "J", <(tale - * - 1)
storm:
    .byte 1, 4, 5, 2, 7, 3, 2, 5, 0, 2, 9, 4, <storm, >storm
