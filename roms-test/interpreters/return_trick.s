; A handler's address is pushed, and RTS goes there. The position is a base and an index. The opcode
; is read twice, and one that waits for the clock is fetched again each frame.

.include "frame.inc"

.enum
    PAUSE
    UNTIL
    REPEAT
    AGAIN
    CALL
    RETURN
    GOTO
    SHOW
.endenum

.zeropage
base:        .res 2
index:       .res 1
timer:       .res 1
count:       .res 1
picture:     .res 1
saved_base:  .res 2
saved_index: .res 1

.code
start:
    lda #<main
    sta base
    lda #>main
    sta base+1
    inc timer
    rts

each_frame:
    dec timer
    beq run
    rts
run:
    ldy index
fetch:
    lda (base),y
    tax
    lda handlers_high,x
    pha
    lda (base),y
    tax
    lda handlers_low,x
    pha
    iny
    rts

.define HANDLERS op_pause-1, op_until-1, op_repeat-1, op_again-1, op_call-1, op_return-1, op_goto-1, op_show-1
handlers_low:  .lobytes HANDLERS
handlers_high: .hibytes HANDLERS

op_pause:
    lda (base),y
    sta timer
    iny
    sty index
    rts

op_until:
    lda frame_count
    and #15
    cmp (base),y
    beq skip_operand
    inc timer
    rts

op_repeat:
    lda (base),y
    sta count
skip_operand:
    iny
go_on:
    sty index
    jmp run

op_again:
    dec count
    beq skip_operand
op_goto:
    lda (base),y
    tay
    jmp go_on

op_call:
    lda base
    sta saved_base
    lda base+1
    sta saved_base+1
    lda (base),y
    tax
    iny
    lda (base),y
    iny
    sty saved_index
    stx base
    sta base+1
    ldy #0
    beq go_on

op_return:
    lda saved_base
    sta base
    lda saved_base+1
    sta base+1
    ldy saved_index
    jmp go_on

op_show:
    lda (base),y
    sta picture
    jmp skip_operand

.rodata
main:
    .byte SHOW, 1, PAUSE, 4, REPEAT, 3
@loop:
    .byte SHOW, 2, PAUSE, 3, CALL, <flash, >flash, PAUSE, 5, AGAIN, @loop - main
    .byte UNTIL, 9, SHOW, 3, PAUSE, 6, GOTO, 0
flash:
    .byte SHOW, 7, PAUSE, 2, SHOW, 8, PAUSE, 3, RETURN
