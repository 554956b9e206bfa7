; Four small interpreters, each with shapes that real games have: the cart of
; examples/storybook.toml. Each runs its scripts once after reset, and nothing is drawn.

.include "nes.inc"

ines_header 2, 64, 0, MIRROR_VERTICAL

.zeropage
    .res 16
script:     .res 2
remembered: .res 2
caller:     .res 2
notes_left: .res 1
laps:       .res 1
room:       .res 1
coins:      .res 1

.macro point_at label
    lda #<label
    sta script
    lda #>label
    sta script+1
.endmacro

.macro copy_word from, to
    lda from
    sta to
    lda from+1
    sta to+1
.endmacro

.code
reset:
    sei
    ldx #$FF
    txs
    lda #0
    sta notes_left
    sta laps
    sta room
    sta coins
    point_at story
    jsr story_fetch
:   jsr build_room
    inc room
    lda room
    cmp #2
    bne :-
    point_at tune
    jsr tune_fetch
    point_at rules
    jsr clause_fetch
:   jmp :-

; The flags are those of the byte.
next_byte:
    ldy #0
    lda (script),y
    inc script
    bne :+
    inc script+1
:   ora #0
    rts

skip_x_bytes:
    dex
    bmi :+
    jsr next_byte
    jmp skip_x_bytes
:   rts

jump_to_operand:
    jsr next_byte
    pha
    jsr next_byte
    sta script+1
    pla
    sta script
    rts

switch_bank:
    tay
    sta bank_numbers,y
    rts

; Letters, unless the byte is below 3.
story_fetch:
    jsr next_byte
    beq done
    cmp #2
    beq run_code
    bcs story_fetch
:   jsr next_byte
    cmp #$FF
    bne :-
    beq story_fetch
run_code:
    jmp (script)
; BRK pushes the address of the second byte after it.
after_code:
    pla
    pla
    sec
    sbc #1
    sta script
    pla
    sbc #0
    sta script+1
    jmp story_fetch
done:
    rts

; An object's size is in a table, and a wall has a byte for each bit that is set.
build_room:
    lda room
    asl
    asl
    tax
    lda rooms+1,x
    sta script
    lda rooms+2,x
    sta script+1
    lda rooms,x
    jsr switch_bank
room_fetch:
    jsr next_byte
    bmi @special
    tay
    ldx object_sizes,y
    dex
@skip:
    jsr skip_x_bytes
    jmp room_fetch
@special:
    cmp #$FE
    beq @far
    bcs done
    ldx #0
    and #7
:   lsr
    bcc :+
    inx
:   cmp #0
    bne :--
    beq @skip
@far:
    jsr next_byte
    pha
    jsr jump_to_operand
    pla
    jsr switch_bank
    jmp room_fetch

tune_fetch:
    jsr next_byte
    bmi @command
    lda notes_left
    beq tune_fetch
    dec notes_left
    bne tune_fetch
    copy_word caller, script
    jmp tune_fetch
@command:
    cmp #REPLAY
    beq @replay
    cmp #SEGNO
    beq @segno
    cmp #UNLESS_LAP
    beq @unless_lap
    cmp #DAL_SEGNO
    beq @dal_segno
    rts
@replay:
    jsr next_byte
    sta notes_left
    clc
    lda script
    adc #2
    sta caller
    lda script+1
    adc #0
    sta caller+1
    jsr jump_to_operand
    jmp tune_fetch
@segno:
    copy_word script, remembered
    jmp tune_fetch
@unless_lap:
    jsr next_byte
    cmp laps
    bne tune_fetch
    jsr next_byte
    jmp tune_fetch
@dal_segno:
    inc laps
    copy_word remembered, script
    jmp tune_fetch

; A clause is its length, its tests and its actions. A test that fails ends the clause.
clause_fetch:
    jsr next_byte
    cmp #$FF
    bne :+
    rts
:   clc
    adc script
    sta remembered
    lda script+1
    adc #0
    sta remembered+1
test_fetch:
    jsr next_byte
    bmi action_fetch
    jsr next_byte
    cmp coins
    beq test_fetch
next_clause:
    copy_word remembered, script
    jmp clause_fetch
action_fetch:
    jsr next_byte
    bmi next_clause
    jsr next_byte
    sta coins
    jsr next_byte
    jmp action_fetch

.rodata
bank_numbers:
    .byte 0, 1, 2

; A to Z are $10 to $29.
.repeat 26, letter
    .charmap $41 + letter, $10 + letter
.endrepeat
.charmap ' ', $2A
.charmap '!', $2B

THE      = $80
SQUIRREL = $81
dictionary:
    .byte "TH", 'E' | $80, "SQUIRRE", 'L' | $80

story:
    .byte THE, " ", SQUIRREL, " SLEEPS!"
    .byte 1, 7, 0, 9, $FF
    .byte 2
    lda #0
    sta coins
    brk
    .byte "THEN ", THE, " END", 0

object_sizes:
    .byte 1, 3, 2
; Each is a bank, an address and a tune.
rooms:
    .byte 1, <cellar, >cellar, 5
    .byte 2, <attic, >attic, 6

REPLAY     = $80
SEGNO      = $81
UNLESS_LAP = $82
DAL_SEGNO  = $83
FINE       = $84
tune:
    .byte 1, SEGNO, REPLAY, 2, <motif, >motif, UNLESS_LAP, 1, DAL_SEGNO, FINE
motif:
    .byte 5, 6, $EE

rules:
    .byte 7, 1, 9, $FF, 1, 2, 30, $FF
    .byte 7, 1, 0, $FF, 1, 4, 31, $FF
    .byte $FF

.segment "BANK_0"
annex:
    .byte 2, $44, $FF
.segment "BANK_1"
cellar:
    .byte 0, 1, $11, $12, $85, $21, $22, $FF
.segment "BANK_2"
attic:
    .byte 2, $33, $FE, 0, <annex, >annex

.segment "VECTORS"
    .addr reset, reset, after_code
