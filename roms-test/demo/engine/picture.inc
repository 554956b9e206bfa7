; Everything that touches the PPU. The opponent is sprites; the player is background tiles, and
; each of her poses is a CHR bank that latch tiles in the nametable switch to.

PPUCTRL_PLAYING = %10110000     ; NMI on, 8x16 sprites, background at $1000
PPUMASK_SHOWN   = %00011110
MAT_TOP         = 96
BEHIND          = $20
TIRED_SKIN      = $23
SKIN_ENTRY      = 14            ; in the background's palettes

draw_hall:
    lda #0
    sta MMC2_HALL_TILES
    ppu_seek $2000
    ldx #0
    .repeat 4, page
:   lda hall_nametable + page * $100,x
    sta PPUDATA
    inx
    bne :-
    .endrepeat
    txa                         ; the PPU also fetches from the next nametable
    ldy #4
:   sta PPUDATA
    inx
    bne :-
    dey
    bne :-
    ppu_seek $3F00
:   lda background_palettes,x
    sta PPUDATA
    inx
    cpx #16
    bne :-
    rts

; A pose is its CHR bank, a count, and for each sprite its y, tile, palette and x.
draw_opponent:
    lda opponent_pose
    cmp #POSES
    bcc :+
    lda #STANDING
:   asl
    tay
    lda OPPONENT_POSES,y
    sta pointer
    lda OPPONENT_POSES+1,y
    sta pointer+1
    ldy #0
    lda (pointer),y
    sta sprite_bank
    iny
    lda (pointer),y
    sta scratch
    clc
    lda pointer
    adc #2
    sta pointer
    bcc :+
    inc pointer+1
:   dey
@next:
    jsr draw_sprite
    dec scratch
    bne @next
    tya
    beq @done
    lda #$FF
:   sta oam,y
    iny
    bne :-
@done:
    rts

; Over the mat he goes behind the background, where only the player covers him.
draw_sprite:
    clc
    lda (pointer),y
    adc opponent_y
    sta oam,y
    iny
    cmp #MAT_TOP
    lda (pointer),y
    sta oam,y
    iny
    lda (pointer),y
    bcc :+
    ora #BEHIND
:   ora opponent_flip
    sta oam,y
    iny
    lda (pointer),y
    bit opponent_flip
    bvc :+
    eor #$FF
    sec
    sbc #7
:   clc
    adc opponent_x
    sta oam,y
    iny
    rts

; Runs in the NMI.
show_frame:
    lda #0
    sta OAMADDR
    lda #>oam
    sta OAMDMA
    jsr write_queue
    jsr write_palettes
    lda #PPUCTRL_PLAYING
    sta PPUCTRL
    lda #0
    sta PPUSCROLL
    sta PPUSCROLL
    lda #PPUMASK_SHOWN
    sta PPUMASK
    lda sprite_bank
    sta MMC2_SPRITES_FD
    sta MMC2_SPRITES_FE
    ldx player_pose
    inx
    stx MMC2_PLAYER_TILES
    rts

write_queue:
    ldx #0
@run:
    ldy vram_queue,x
    beq @done
    lda vram_queue+1,x
    sta PPUADDR
    lda vram_queue+2,x
    sta PPUADDR
:   lda vram_queue+3,x
    sta PPUDATA
    inx
    dey
    bne :-
    inx
    inx
    inx
    bne @run
@done:
    rts

; Juno's skin, the colour after it, and the opponent's palettes, which follow those.
write_palettes:
    ppu_seek $3F00 + SKIN_ENTRY
    lda background_palettes + SKIN_ENTRY
    ldy tired
    beq :+
    lda #TIRED_SKIN
:   sta PPUDATA
    lda background_palettes + SKIN_ENTRY + 1
    sta PPUDATA
    lda OPPONENT_PALETTES
    sta pointer
    lda OPPONENT_PALETTES+1
    sta pointer+1
    ldy #0
:   lda (pointer),y
    sta PPUDATA
    iny
    cpy #16
    bne :-
    rts
