; The console's registers and the cart header, for every cart in this folder.

PPUCTRL       = $2000
PPUMASK       = $2001
PPUSTATUS     = $2002
OAMADDR       = $2003
OAMDATA       = $2004
PPUSCROLL     = $2005
PPUADDR       = $2006
PPUDATA       = $2007

PULSE1_VOLUME = $4000
PULSE1_SWEEP  = $4001
PULSE1_LOW    = $4002
PULSE1_HIGH   = $4003
PULSE2_VOLUME = $4004
PULSE2_SWEEP  = $4005
PULSE2_LOW    = $4006
PULSE2_HIGH   = $4007
TRI_LINEAR    = $4008
TRI_LOW       = $400A
TRI_HIGH      = $400B
NOISE_VOLUME  = $400C
NOISE_PERIOD  = $400E
NOISE_LENGTH  = $400F
DMC_FLAGS     = $4010
DMC_LEVEL     = $4011
DMC_START     = $4012
DMC_LENGTH    = $4013
OAMDMA        = $4014
APU_STATUS    = $4015
PAD1          = $4016
PAD2          = $4017
APU_FRAME     = $4017

; A pad's byte, shifted in from the right.
BUTTON_A      = $80
BUTTON_B      = $40
BUTTON_SELECT = $20
BUTTON_START  = $10
BUTTON_UP     = $08
BUTTON_DOWN   = $04
BUTTON_LEFT   = $02
BUTTON_RIGHT  = $01

; The low four bits of the header's byte 6.
MIRROR_HORIZONTAL = 0
MIRROR_VERTICAL   = 1
HAS_BATTERY       = 2
FOUR_SCREENS      = 8

; An iNES header. Sizes are in KiB; no CHR ROM means 8 KiB of CHR RAM.
.macro ines_header mapper, prg_kib, chr_kib, flags
    .pushseg
    .segment "HEADER"
    .byte "NES", $1A, (prg_kib) / 16, (chr_kib) / 8
    .byte ((mapper) & $0F) << 4 | (flags), (mapper) & $F0
    .res 8, 0
    .popseg
.endmacro

; Points PPUDATA at an address. Changes A.
.macro ppu_seek address
    lda #>(address)
    sta PPUADDR
    lda #<(address)
    sta PPUADDR
.endmacro

.macro wait_for_vblank
    .local again
again:
    bit PPUSTATUS
    bpl again
.endmacro
