; Queues the scoreboard's tiles for the NMI. X is the end of the queue throughout.

; From ASCII to tiles.
.charmap $20, TILE_SPACE
.repeat 10, digit
    .charmap $30 + digit, TILE_DIGITS + digit
.endrepeat
.repeat 26, letter
    .charmap $41 + letter, TILE_LETTERS + letter
.endrepeat
.charmap $21, TILE_LETTERS + 26

NAME_LENGTH    = 6
MESSAGE_LENGTH = 12
BAR_TILES      = FULL_HEALTH / 8

.macro begin_run column, row, length
    lda #length
    jsr queue
    lda #>($2000 + (row) * 32 + (column))
    jsr queue
    lda #<($2000 + (row) * 32 + (column))
    jsr queue
.endmacro

queue:
    sta vram_queue,x
    inx
    rts

; The NMI has time for about half of the board, so the halves take turns.
draw_scoreboard:
    ldx #shown_player_health
    lda player_health
    jsr slide_bar
    ldx #shown_opponent_health
    lda opponent_health
    jsr slide_bar
    ldx #0
    lda frame_count
    lsr
    bcs :+
    jsr draw_bars
    jsr draw_clock
    jmp @end
:   jsr draw_names
    jsr draw_hearts_and_stars
    jsr draw_message
@end:
    lda #0
    jmp queue

slide_bar:
    cmp 0,x
    beq @done
    bcc :+
    inc 0,x
    rts
:   dec 0,x
@done:
    rts

draw_bars:
    begin_run 2, 3, BAR_TILES
    lda shown_player_health
    jsr draw_bar
    begin_run 20, 3, BAR_TILES
    lda shown_opponent_health
draw_bar:
    ldy #BAR_TILES
@next:
    sta scratch
    cmp #8
    bcc :+
    lda #8
:   sta scratch+1
    clc
    adc #TILE_BAR
    jsr queue
    sec
    lda scratch
    sbc scratch+1
    dey
    bne @next
    rts

; Splits A into its tens in Y and its ones in A.
split_digits:
    ldy #0
:   cmp #10
    bcc :+
    sbc #10
    iny
    bne :-
:   rts

; The seconds left in the round or, during a count, the referee's number.
draw_clock:
    lda phase
    cmp #PHASE_OPPONENT_DOWN
    beq @count
    cmp #PHASE_PLAYER_DOWN
    beq @count
    sec
    lda #ROUND_SECONDS
    sbc seconds
    bcs :+
@count:
    lda count
:   jsr split_digits
    sty scratch
    sta scratch+1
    begin_run 14, 2, 4
    ldy #TILE_BIG_DIGITS
    jsr @half
    begin_run 14, 3, 4
    ldy #TILE_BIG_DIGITS + 20
@half:
    sty scratch+2
    lda scratch
    jsr @digit
    lda scratch+1
@digit:
    asl
    adc scratch+2
    jsr queue
    adc #1
    jmp queue

.macro queue_text text, length
    .local next
    ldy #0
next:
    lda text,y
    jsr queue
    iny
    cpy #length
    bne next
.endmacro

draw_names:
    begin_run 2, 2, NAME_LENGTH
    queue_text player_name, NAME_LENGTH
    begin_run 24, 2, NAME_LENGTH
    queue_text OPPONENT_NAME, NAME_LENGTH
    begin_run 23, 5, 7
    queue_text round_text, 6
    lda round
    jmp queue_digit

draw_hearts_and_stars:
    begin_run 3, 5, 2
    lda hearts
    jsr split_digits
    pha
    tya
    jsr queue_digit
    pla
    jsr queue_digit
    begin_run 6, 5, MOST_STARS
    ldy #0
@next:
    lda #TILE_STAR
    cpy stars
    bcc :+
    lda #TILE_SPACE
:   jsr queue
    iny
    cpy #MOST_STARS
    bne @next
    rts

queue_digit:
    clc
    adc #TILE_DIGITS
    jmp queue

draw_message:
    begin_run 10, 5, MESSAGE_LENGTH
    lda message
    bne @show
    lda #SAY_TIRED
    ldy tired
    bne @show
    lda autopilot
    .assert SAY_PRESS_A_KEY = 1, error
@show:
    sta scratch
    asl
    adc scratch
    asl
    asl
    tay
    lda #MESSAGE_LENGTH
    sta scratch
:   lda messages,y
    jsr queue
    iny
    dec scratch
    bne :-
    rts

.rodata
player_name:
    .byte "JUNO  "
round_text:
    .byte "ROUND "
messages:
    .byte "            "
    .byte "PRESS A KEY!"
    .byte " GET READY! "
    .byte "HE IS DOWN! "
    .byte "MASH A OR B!"
    .byte "OUT OF PUFF!"
    .byte "   TIME!    "
    .byte " JUNO WINS! "
    .byte " JUNO LOSES "
.code
