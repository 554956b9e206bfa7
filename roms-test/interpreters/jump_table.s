; A table of handlers and JMP (indirect). Three actors take turns: each one's pointer is copied to a
; temporary and back. The last two opcodes and the last script are never used.

.include "frame.inc"

ACTORS = 3

.enum
    STOP
    WAIT
    MOVE
    GOTO
    PAINT
    POKE
    IF_ODD
.endenum

.zeropage
script:  .res 2
handler: .res 2

.bss
script_low:  .res ACTORS
script_high: .res ACTORS
timer:       .res ACTORS
place_x:     .res ACTORS
place_y:     .res ACTORS
color:       .res ACTORS

.code
start:
    ldx #ACTORS - 1
:   lda scripts_low,x
    sta script_low,x
    lda scripts_high,x
    sta script_high,x
    inc timer,x
    dex
    bpl :-
    rts

each_frame:
    ldx #ACTORS - 1
@actor:
    lda color,x
    sta PPUMASK
    lda script_high,x
    beq @next
    dec timer,x
    bne @next
    sta script+1
    lda script_low,x
    sta script
    jsr run_actor
    lda script
    sta script_low,x
    lda script+1
    sta script_high,x
@next:
    dex
    bpl @actor
    rts

run_actor:
    ldy #0
fetch:
    lda (script),y
    asl
    tay
    lda handlers,y
    sta handler
    lda handlers+1,y
    sta handler+1
    ldy #1
    jmp (handler)

handlers:
    .addr op_stop, op_wait, op_move, op_goto, op_paint, op_poke, op_if_odd

op_stop:
    lda #0
    sta script+1
    rts

op_wait:
    lda (script),y
    sta timer,x
; Y is at the instruction's last byte.
advance:
    tya
    sec
    adc script
    sta script
    bcc :+
    inc script+1
:   rts

op_move:
    lda (script),y
    sta place_x,x
    iny
    lda (script),y
    sta place_y,x
go_on:
    jsr advance
    jmp run_actor

op_if_odd:
    lda frame_count
    lsr
    bcs op_goto
    iny
    bne go_on

op_goto:
    lda (script),y
    pha
    iny
    lda (script),y
    sta script+1
    pla
    sta script
    jmp run_actor

op_paint:
    lda (script),y
    sta color,x
    jmp go_on

op_poke:
    lda (script),y
    sta handler
    iny
    lda (script),y
    sta handler+1
    iny
    lda (script),y
    ldy #0
    sta (handler),y
    ldy #3
    bne go_on

.rodata
scripts_low:  .lobytes walker, blinker, sleeper, spare
scripts_high: .hibytes walker, blinker, sleeper, spare

walker:
    .byte MOVE, 10, 20, WAIT, 3, MOVE, 30, 40, WAIT, 5, PAINT, 1, WAIT, 2
    .byte GOTO, <walker, >walker
blinker:
    .byte PAINT, 0, WAIT, 7, PAINT, 1, WAIT, 4
    .byte GOTO, <blinker, >blinker
spare:
    .byte POKE, $80, $02, 9, IF_ODD, <spare, >spare, STOP
sleeper:
    .byte WAIT, 9, MOVE, 1, 2, WAIT, 11, PAINT, 1, WAIT, 6, STOP
