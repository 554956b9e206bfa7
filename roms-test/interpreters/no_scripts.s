; Things that look like interpreters and are none: a run-length decoder, a state machine with a jump
; table, and a walk through a map in which each kind of tile has its own routine.

.include "frame.inc"

.zeropage
source:  .res 2
handler: .res 2
state:   .res 1
column:  .res 1
tally:   .res 1

.code
start:
    lda #<screen
    sta source
    lda #>screen
    sta source+1
    ppu_seek $2000
    ldy #0
fetch:
    lda (source),y
    beq @done
    bmi @run
    sta PPUDATA
    iny
    bne fetch
@run:
    and #$7F
    tax
    iny
    lda (source),y
:   sta PPUDATA
    dex
    bne :-
    iny
    bne fetch
@done:
    rts

each_frame:
    lda frame_count
    and #3
    bne @done
    lda state
    jsr dispatch
    inc state
    lda state
    cmp #5
    bcc :+
    lda #0
    sta state
:   inc column
    lda column
    and #15
    tay
    lda map,y
    jmp dispatch
@done:
    rts

dispatch:
    asl
    tax
    lda routines,x
    sta handler
    lda routines+1,x
    sta handler+1
    jmp (handler)

routines:
    .addr add_four, add_three, add_two, add_one, add_none

add_four:  inc tally
add_three: inc tally
add_two:   inc tally
add_one:   inc tally
add_none:  rts

.rodata
screen:
    .byte 1, 2, $88, 3, 4, 5, $84, 6, 7, $90, 8, 9, 10, 11, $83, 12, 0
map:
    .byte 0, 1, 1, 2, 4, 3, 0, 0, 2, 1, 4, 4, 3, 2, 0, 1
