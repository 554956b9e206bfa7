; A picture as games make it: a fixed bar, a split at sprite 0, a scrolling field below it with a
; tinted band, moving sprites, and a note on each sound channel.

.include "nes.inc"

ines_header 0, 32, 8, MIRROR_VERTICAL

SPRITES = $0200

.zeropage
frames: .res 1

.code
reset:
    sei
    ldx #$FF
    txs
    wait_for_vblank
    wait_for_vblank

    ppu_seek $2000
    ldy #8
    ldx #0
    stx frames
:   txa
    ora #1
    sta PPUDATA
    inx
    bne :-
    dey
    bne :-

    ppu_seek $3F00
:   txa
    eor #$21
    and #$3B
    sta PPUDATA
    inx
    cpx #32
    bne :-

    ldx #0
:   txa
    sta SPRITES, x
    inx
    bne :-
    lda #31
    sta SPRITES
    sta SPRITES + 3

    lda #$0F
    sta APU_STATUS
    ldx #15
:   lda notes, x
    sta PULSE1_VOLUME, x
    dex
    bpl :-

    wait_for_vblank
    lda #$80
    sta PPUCTRL

main:
    lda frames
:   cmp frames
    beq :-
:   bit PPUSTATUS
    bvs :-
:   bit PPUSTATUS
    bvc :-
    lda frames
    sta PPUSCROLL
    sta PPUSCROLL

    jsr pause
    lda #$3F
    sta PPUMASK
    jsr pause
    lda #$1E
    sta PPUMASK

    ldx #4
:   inc SPRITES + 3, x
    inx
    inx
    inx
    inx
    bne :-
    jmp main

; About 34 lines.
pause:
    ldy #3
    ldx #0
:   dex
    bne :-
    dey
    bne :-
    rts

nmi:
    pha
    lda #0
    sta OAMADDR
    sta PPUSCROLL
    sta PPUSCROLL
    lda #>SPRITES
    sta OAMDMA
    lda #$1E
    sta PPUMASK
    inc frames
    pla
irq:
    rti

notes:
    .byte $BF, $00, $FD, $08
    .byte $67, $F7, $80, $09
    .byte $FF, $00, $A9, $08
    .byte $33, $00, $06, $08

.segment "VECTORS"
    .word nmi, reset, irq

.segment "CHR"
    .repeat 512, tile
        .repeat 16, row
            .byte <(tile * 37 + row * 73) | $81
        .endrepeat
    .endrepeat
