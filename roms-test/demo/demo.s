.include "nes.inc"
ines_header 0, 32, 8, MIRROR_VERTICAL
.code
reset: jmp reset
.segment "VECTORS"
.word reset, reset, reset
