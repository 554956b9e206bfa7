; The state machine of an invented platform hero, for examples/transitions.toml. Each transition
; has a condition and an effect, both in reverse Polish.

END      = $00
ADD      = $01
SUBTRACT = $02
LESS     = $03
GREATER  = $04
AND_BITS = $05
NOT      = $06
NEGATE   = $07
WORD     = $08
SMALL    = $10                  ; these four take a number in their low bits
GET      = $20
SET      = $30
DO       = $40

.enum
    SPEED_X
    SPEED_Y
    BUTTONS
    HEALTH
.endenum
.enum
    PLAY_JUMP
    RAISE_DUST
    FLASH
.endenum
.enum
    STANDING
    JUMPING
    HURT
.endenum
ON_BUTTON  = 1
ON_BLOCKED = 2
ON_TOUCH   = 3

.macro transition event, from, to, condition, effect
    .byte event, from, to
    .addr condition, effect
.endmacro

    transition ON_BUTTON,  STANDING, JUMPING,  jump_pressed, leap
    transition ON_BLOCKED, JUMPING,  JUMPING,  falling_fast, bounce
    transition ON_BLOCKED, JUMPING,  STANDING, always,       land
    transition ON_TOUCH,   STANDING, HURT,     always,       recoil
    .byte 0

always:
    .byte SMALL | 1, END
jump_pressed:
    .byte GET | BUTTONS, SMALL | 8, AND_BITS, END
falling_fast:
    .byte GET | SPEED_Y, WORD
    .word 900
    .byte GREATER, END
leap:
    .byte WORD
    .word -768 & $FFFF
    .byte SET | SPEED_Y, DO | PLAY_JUMP, END
bounce:
    .byte GET | SPEED_Y, NEGATE, SET | SPEED_Y, DO | RAISE_DUST, END
land:
    .byte SMALL | 0, SET | SPEED_Y, DO | RAISE_DUST, END
recoil:
    .byte GET | HEALTH, SMALL | 1, SUBTRACT, SET | HEALTH
    .byte GET | SPEED_X, NEGATE, SET | SPEED_X, DO | FLASH, END
