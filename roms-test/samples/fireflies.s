; Three fireflies, each steered by its own script: the cart of examples/fireflies.toml.
; One interpreter serves them all. PADDING moves its code and its RAM, as a rebuild would.

.include "nes.inc"

ines_header 0, 32, 8, MIRROR_VERTICAL

FIREFLIES = 3
OAM       = $0200

; A label file has only the constants that are exported.
.exportzp FIREFLIES

.zeropage
    .res 16 + PADDING
frame_count: .res 1
; Two bytes for each firefly, so that X = 2 * its number indexes them all.
script_pc:   .res 2 * FIREFLIES
timer:       .res 2 * FIREFLIES
speed_x:     .res 2 * FIREFLIES
speed_y:     .res 2 * FIREFLIES
place_x:     .res 2 * FIREFLIES
place_y:     .res 2 * FIREFLIES
color:       .res 2 * FIREFLIES

.code
    .res 64 * PADDING

reset:
    sei
    ldx #$FF
    txs
    wait_for_vblank
    inx
:   lda #0
    sta 0,x
    lda #$FF
    sta OAM,x
    inx
    bne :-
    wait_for_vblank
    ppu_seek $3F00
:   lda colors,x
    sta PPUDATA
    inx
    cpx #32
    bne :-
    ldx #2 * FIREFLIES - 1
:   lda scripts,x
    sta script_pc,x
    lda starts,x
    sta place_x,x
    sta place_y,x
    dex
    bpl :-
    lda #%10000000
    sta PPUCTRL
:   jmp :-

nmi:
    lda #>OAM
    sta OAMDMA
    lda #%00010100
    sta PPUMASK
    inc frame_count
    ldx #2 * (FIREFLIES - 1)
:   jsr run_script
    jsr fly
    dex
    dex
    bpl :-
    rti

run_script:
    lda timer,x
    beq fetch
    dec timer,x
    beq fetch
    rts
fetch:
    jsr next_byte
    asl
    tay
    lda handlers+1,y
    pha
    lda handlers,y
    pha
    rts

next_byte:
    lda (script_pc,x)
    inc script_pc,x
    bne :+
    inc script_pc+1,x
:   rts

handlers:
    .addr op_jump - 1, op_fly - 1, op_glow - 1, op_rest - 1

op_jump:
    jsr next_byte
    pha
    jsr next_byte
    sta script_pc+1,x
    pla
    sta script_pc,x
    jmp fetch
op_fly:
    jsr next_byte
    sta speed_x,x
    jsr next_byte
    sta speed_y,x
wait:
    jsr next_byte
    sta timer,x
    rts
op_glow:
    jsr next_byte
    sta color,x
    jmp fetch
op_rest:
    lda #0
    sta speed_x,x
    sta speed_y,x
    beq wait

fly:
    txa
    asl
    tay
    clc
    lda place_x,x
    adc speed_x,x
    sta place_x,x
    sta OAM+3,y
    clc
    lda place_y,x
    adc speed_y,x
    sta place_y,x
    sta OAM,y
    lda #0
    sta OAM+1,y
    lda color,x
    sta OAM+2,y
    rts

.rodata
colors:
    .res 16, $0F
    .byte $0F, $28, 0, 0, $0F, $2A, 0, 0, $0F, $21, 0, 0, $0F, $25, 0, 0
starts:
    .word 60, 110, 160

JUMP = 0
FLY  = 1
GLOW = 2
REST = 3

scripts:
    .addr square, shuttle, blinker
square:
    .byte FLY, 1, 0, 30, FLY, 0, 1, 30, FLY, <-1, 0, 30, FLY, 0, <-1, 30, JUMP
    .addr square
shuttle:
    .byte GLOW, 1
back_and_forth:
    .byte FLY, 2, 0, 20, REST, 10, FLY, <-2, 0, 20, JUMP
    .addr back_and_forth
blinker:
    .byte GLOW, 2, REST, 25, GLOW, 3, REST, 25, JUMP
    .addr blinker

.segment "VECTORS"
    .addr nmi, reset, reset

.segment "CHR"
    .byte $00, $3C, $7E, $7E, $7E, $7E, $3C, $00
