; What these carts share. Each defines `start`, which runs once, and `each_frame`.

.include "nes.inc"

ines_header 0, 32, 8, MIRROR_VERTICAL

.zeropage
frame_count: .res 1

.code
reset:
    sei
    ldx #$FF
    txs
    inx
    txa
:   sta 0,x
    sta $0200,x
    inx
    bne :-
    wait_for_vblank
    wait_for_vblank
    jsr start
    lda #%10000000
    sta PPUCTRL
:   jmp :-

nmi:
    inc frame_count
    jsr each_frame
irq:
    rti

.segment "VECTORS"
    .addr nmi, reset, irq
