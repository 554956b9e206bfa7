; Does random things to every chip at random moments, and folds all that it reads back into its
; random numbers. Two consoles that differ by one bit for one cycle soon differ everywhere.
; The pad held at power-on is the seed. Its low three bits also set how long the pauses are.

.include "nes.inc"

SPRITES = $0200

.zeropage
seed:     .res 2
pointer:  .res 2
patience: .res 1
frames:   .res 1
control:  .res 1

.code
reset:
    sei
    ldx #$FF
    txs
    jsr read_pad
    sta seed
    stx seed + 1
    and #7
    tax
    lda pause_masks, x
    sta patience

    ppu_seek $2000
    ldy #8
    ldx #0
:   jsr random
    sta PPUDATA
    sta SPRITES, x
    inx
    bne :-
    dey
    bne :-
    jsr new_palette
    jsr sprite_dma
    jsr write_control
    jsr show_everything

main:
    jsr act
    jsr random
    and patience
    tax
    inx
:   dex
    bne :-
    jmp main

act:
    jsr random
    and #31
    asl
    tax
    lda actions + 1, x
    pha
    lda actions, x
    pha
    rts

pause_masks:
    .byte $00, $03, $0F, $3F, $7F, $FF, $FF, $FF

.macro action routine, weight
    .repeat weight
        .word routine - 1
    .endrepeat
.endmacro

actions:
    action write_control, 2
    action write_mask, 1
    action show_everything, 3
    action write_ppu, 2
    action read_ppu, 2
    action modify_ppu, 1
    action poll_status, 3
    action await_nmi, 1
    action long_pause, 2
    action sprite_dma, 1
    action crowd_sprites, 1
    action write_apu, 3
    action read_apu, 1
    action write_board, 4
    action write_low_board, 2
    action arm_scanline_irq, 1
    action allow_irq, 2
    .assert * - actions = 64, error

; Returns the next byte in A. Keeps X and Y.
random:
    lda seed + 1
    lsr
    lda seed
    ror
    eor seed + 1
    sta seed + 1
    ror
    eor seed
    sta seed
    eor seed + 1
    sta seed + 1
    rts

; Mixes A into the seed, which must never be zero.
absorb:
    eor seed
    ora #1
    sta seed
    rts

read_pad:
    lda #1
    sta PAD1
    sta pointer
    lsr
    sta PAD1
:   lda PAD1
    lsr
    rol pointer
    bcc :-
    lda pointer
    rts

new_palette:
    ppu_seek $3F00
    ldx #32
:   jsr random
    sta PPUDATA
    dex
    bne :-
    rts

write_control:
    jsr random
    sta control
    sta PPUCTRL
    rts

write_mask:
    jsr random
    sta PPUMASK
    rts

show_everything:
    jsr random
    ora #$18
    sta PPUMASK
    rts

; Any register but the first two, which have their own actions.
write_ppu:
    jsr random
    and #7
    cmp #2
    bcc write_ppu
    tax
    jsr random
    sta PPUCTRL, x
    rts

read_ppu:
    jsr random
    tax
    lda $20F0, x
    jmp absorb

modify_ppu:
    inc PPUDATA
    jsr random
    and #1
    beq new_palette
    rts

poll_status:
    jsr random
    and #$E0
    sta pointer
    jsr random
    tax
:   lda PPUSTATUS
    and pointer
    bne :+
    dex
    bne :-
:   txa
    jmp absorb

; Half of these wait in a loop that only reads RAM, and half in one that reads $2002 as well.
await_nmi:
    lda control
    ora #$80
    sta PPUCTRL
    lsr
    lda frames
    bcs @polling
:   cmp frames
    beq :-
    rts
@polling:
    bit PPUSTATUS
    bvs :+
    cmp frames
    beq @polling
:   rts

long_pause:
    lda patience
    lsr
    lsr
    lsr
    lsr
    tay
:   dex
    bne :-
    dey
    bpl :-
    rts

sprite_dma:
    lda #0
    sta OAMADDR
    lda #>SPRITES
    sta OAMDMA
    rts

; Moves sprite 0 and a dozen others to neighbouring lines.
crowd_sprites:
    jsr random
    tay
    sty SPRITES
    lda #12
    sta pointer
:   jsr random
    tax
    sta SPRITES, x
    and #$FC
    tax
    tya
    sta SPRITES, x
    iny
    dec pointer
    bne :-
    rts

write_apu:
    jsr random
    and #31
    cmp #$18
    bcc :+
    lda #<APU_STATUS
:   tax
    jsr random
    sta PULSE1_VOLUME, x
    rts

read_apu:
    lda APU_STATUS
    jsr absorb
    lda PAD2
    jmp absorb

write_board:
    jsr random
    ora #$80
    sta pointer + 1
    jsr random
write_and_read_back:
    tay
    lda #0
    sta pointer
    jsr random
    sta (pointer), y
    lda (pointer), y
    jmp absorb

; The first registers of $5000, $5100 and $5200, or $6000.
write_low_board:
    jsr random
    and #3
    tax
    lda low_board_pages, x
    sta pointer + 1
    jsr random
    and low_board_masks, x
    jmp write_and_read_back

low_board_pages:
    .byte $50, $51, $52, $60
low_board_masks:
    .byte $17, $2F, $07, $FF

; The MMC3's sequence, with a short period.
arm_scanline_irq:
    jsr random
    and #$1F
    sta $C000
    sta $C001
    sta $E000
    sta $E001
allow_irq:
    cli
    rts

nmi:
    inc frames
    rti

; Returns with IRQs masked, because their source may not have been acknowledged.
irq:
    sta $0300
    pla
    ora #$04
    pha
    lda $0300
    inc $0301
    rti

.segment "VECTORS"
    .word nmi, reset, irq
