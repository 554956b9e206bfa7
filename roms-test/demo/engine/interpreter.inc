; What the four interpreters have in common.
;
; An opcode's handler gets X pointing at its interpreter's Script. It returns with carry clear to
; run the next instruction at once, or with carry set to stop for this frame.

; Fetches and runs instructions until one stops. The debugger's hook is its first byte, where
; Script::pc holds the address of the opcode. Opcodes from $80 up carry an operand in their low
; bits and all go to one handler.
.macro fetch_loop script, handlers, handlers_end, packed_handler
    .local again, packed, done
again:
    ldx #script
    jsr next_byte
    bmi packed
    cmp #(handlers_end - handlers) / 2
    bcs done
    asl
    tay
    lda handlers,y
    sta pointer
    lda handlers+1,y
    sta pointer+1
    jsr call_pointer
    bcc again
done:
    rts
packed:
    and #$7F
    jsr packed_handler
    bcc again
    rts
.endmacro

.code

call_pointer:
    jmp (pointer)

; Returns the script's next byte in A, with N and Z set by it.
next_byte:
    lda (Script::pc,x)
    inc Script::pc,x
    bne :+
    inc Script::pc+1,x
:   ora #0
    rts

next_word_to_pointer:
    jsr next_byte
    sta pointer
    jsr next_byte
    sta pointer+1
    rts

; Counts the script's timer down. Returns Z set if the script should go on.
tick:
    lda Script::timer,x
    beq :+
    dec Script::timer,x
:   rts

; Starts the script whose address is in `pointer`.
begin_script:
    lda #0
    sta Script::timer,x
go_to_pointer:
    lda pointer
    sta Script::pc,x
    lda pointer+1
    sta Script::pc+1,x
go_on:
    clc
    rts

op_jump:
    jsr next_word_to_pointer
    jmp go_to_pointer

branch_if_not_zero:
    bne op_jump
skip_target:
    jsr next_word_to_pointer
    clc
    rts

branch_if_zero:
    beq op_jump
    bne skip_target

op_set_loop:
    jsr next_byte
    sta Script::loop,x
    clc
    rts

op_loop:
    dec Script::loop,x
    jmp branch_if_not_zero

op_wait:
    jsr next_byte
; Waits for A frames, which may be none.
wait_frames:
    sta Script::timer,x
    cmp #1
    rts

op_write:
    jsr next_word_to_pointer
    jsr next_byte
    ldy #0
    sta (pointer),y
    clc
    rts

op_sound:
    jsr next_byte
    jsr play_sound
    clc
    rts

; Stops the script until the engine starts another.
op_hold:
    lda #0
    sta Script::pc+1,x
stop:
    sec
    rts
