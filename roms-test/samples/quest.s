; A corner of an invented adventure, loaded at $C000, for examples/quest.toml.

.org $C000

END       = $00
SAY       = $01
JUMP      = $02
IF_FLAG   = $03
SET_FLAG  = $04
IF_BELOW  = $05
ADD       = $06
CALL      = $07
RETURN    = $08
ANIMATE   = $09
EXTENDED  = $ED                 ; the next byte says which
GIVE      = $01
GO_TO_MAP = $02
SHAKE     = $03

GATE_OPEN   = 0
MET_MILLER  = 1
COINS       = 0
LANTERN     = 1
MILLER      = 1
FERRY       = 2
GATE        = 7
WELL        = 9

    .addr talk_table, touch_table

; A key and a script, until a key of zero.
talk_table:
    .byte MILLER
    .addr miller
    .byte FERRY
    .addr ferry
    .byte 0
touch_table:
    .byte GATE
    .addr gate
    .byte WELL
    .addr well
    .byte 0

miller:
    .byte IF_FLAG, MET_MILLER
    .addr miller_again
    .byte SAY, "Take my lantern; it is dark out.", 0
    .byte EXTENDED, GIVE, LANTERN
    .byte SET_FLAG, MET_MILLER
    .byte JUMP
    .addr wave_goodbye
miller_again:
    .byte SAY, "Back so soon, ", $22, "hero", $22, "?", 0
wave_goodbye:
    .byte ANIMATE
    .addr waving
    .byte END

ferry:
    .byte IF_BELOW, COINS, 5
    .addr too_poor
    .byte ADD, COINS, <-5
    .byte EXTENDED, GO_TO_MAP, 3, 12, 20
    .byte END
too_poor:
    .byte SAY, "Five coins, or swim.", 0
    .byte END

gate:
    .byte CALL
    .addr rumble
    .byte SET_FLAG, GATE_OPEN
    .byte END

well:
    .byte CALL
    .addr rumble
    .byte ADD, COINS, 5
    .byte END

rumble:
    .byte EXTENDED, SHAKE
    .byte ANIMATE
    .addr dust
    .byte RETURN

; A delay and a sprite, until a delay of $00 (stop) or $FF (go to an address).
waving:
    .byte 10, $20, 10, $21, $FF
    .addr waving
dust:
    .byte 4, $30, 4, $31, 6, $32, 0
