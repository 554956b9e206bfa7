; The board probe: follows a list of steps and notes what it reads in RAM, where a test can collect
; it from any emulator. Every PRG bank holds this same code, so no bank switch can disturb it.
; tests/boards/probe.h writes the steps: four bytes each, an action, an address and a value.

.include "nes.inc"

STEPS     = $E100
NOISE     = $FA00
NOTES     = $0300
NOTES_END = $0800

.zeropage
finished:   .res 1       ; $A5 after the last step
nmis:       .res 1
irq_taken:  .res 1
long_turns: .res 1
step:       .res 2
action:     .res 2
target:     .res 2
value:      .res 1
note_at:    .res 2
noise:      .res 2

.code
reset:
    sei
    ldx #$FF
    txs
    lda #$40
    sta APU_FRAME
    lda #0
    sta finished
    sta note_at
    lda #>NOTES
    sta note_at + 1
    wait_for_vblank     ; the PPU ignores writes until it has warmed up
    wait_for_vblank
    wait_for_vblank

restart:
    lda #<STEPS
    sta step
    lda #>STEPS
    sta step + 1

next:
    ldy #3
    lda (step), y
    sta value
    dey
    lda (step), y
    sta target + 1
    dey
    lda (step), y
    sta target
    dey
    lda (step), y
    asl
    tax
    lda actions, x
    sta action
    lda actions + 1, x
    sta action + 1
    lda step
    clc
    adc #4
    sta step
    bcc :+
    inc step + 1
:   lda value
    jmp (action)        ; with the value in A, and 0 in Y

actions:
    .addr finish, restart, write, read, ppu_write, ppu_read, await_nmi, await_irq
    .addr fill, ppu_fill

finish:
    lda #$A5
    sta finished
:   jmp :-

write:
    sta (target), y
    jmp next

read:
    lda (target), y
    jsr note
    jmp next

ppu_write:
    jsr seek
    lda value
    sta PPUDATA
    jmp next

ppu_read:
    jsr seek
    lda PPUDATA         ; the first read only fills the PPU's buffer
    lda PPUDATA
    jsr note
    jmp next

; These two copy the page of noise that the value picks.
fill:
    jsr pick_noise
:   lda (noise), y
    sta (target), y
    iny
    bne :-
    jmp next

ppu_fill:
    jsr pick_noise
    jsr seek
:   lda (noise), y
    sta PPUDATA
    iny
    bne :-
    jmp next

await_nmi:
    lda nmis
:   cmp nmis
    beq :-
    jmp next

; Notes the turns of a 15-cycle loop until an IRQ, low byte first. Gives up after 256 times the
; value. Each turn reads the address, so that a test can have it poll a register.
await_irq:
    sty irq_taken
    sty long_turns
    ldx #0
    cli
@turn:
    lda (target), y
    lda irq_taken
    bne @over
    inx
    bne @turn
    inc long_turns
    dec value
    bne @turn
@over:
    sei
    txa
    jsr note
    lda long_turns
    jsr note
    jmp next

pick_noise:
    clc
    adc #>NOISE
    sta noise + 1
    sty noise
    rts

seek:
    lda target + 1
    sta PPUADDR
    lda target
    sta PPUADDR
    rts

note:
    sta (note_at), y
    inc note_at
    bne :+
    inc note_at + 1
    lda note_at + 1
    cmp #>NOTES_END
    bne :+
    lda #>NOTES
    sta note_at + 1
:   rts

nmi:
    inc nmis
    rti

; Changes A. Returns with IRQs masked, and leaves it to the steps to acknowledge the board.
irq:
    inc irq_taken
    pla
    ora #$04
    pha
    rti

.segment "VECTORS"
    .addr nmi, reset, irq
