; The four bytecodes, as macros. Each interpreter numbers its opcodes from 0, so an instruction
; that several of them have takes its number from the `tier` line above it.

.enum
    MATCH_TIER
    BEHAVIOR_TIER
    ANIMATION_TIER
    PLAYER_TIER
.endenum

.macro tier which
    ::current_tier .set ::which
.endmacro

; Emits the current tier's number for an instruction; -1 means that it has none.
.macro opcode in_match, in_behavior, in_animation, in_player
    .if ::current_tier = ::MATCH_TIER
        .byte in_match
    .elseif ::current_tier = ::BEHAVIOR_TIER
        .byte in_behavior
    .elseif ::current_tier = ::ANIMATION_TIER
        .byte in_animation
    .else
        .byte in_player
    .endif
.endmacro

; In several tiers

.macro jump target
    opcode -1, $04, $0C, $08
    .addr target
.endmacro
.macro set_loop times
    opcode -1, $06, $0D, -1
    .byte times
.endmacro
.macro loop target
    opcode -1, $07, $0E, -1
    .addr target
.endmacro
.macro write address, value
    opcode $06, $09, -1, -1
    .addr address
    .byte value
.endmacro
.macro sound effect
    opcode -1, -1, $06, $09
    .byte effect
.endmacro
.macro hold
    opcode $00, -1, $01, $01
.endmacro

; Match

.macro wait_until in_round, second
    .byte $01, in_round, second
.endmacro
.macro request_behavior slot
    .byte $02, slot
.endmacro
.macro set_slot slot, script
    .byte $03, slot
    .addr script
.endmacro
.macro configure field, value
    .byte $04, field - config, value
.endmacro
.macro configure_block field, values
    .local start, end
    .byte $05, field - config, end - start
start:
    .byte values
end:
.endmacro

; Behavior

.macro return_to_main
    .byte $00
.endmacro
.macro play id
    .byte $01, id
.endmacro
.macro play_random id0, id1, id2, id3, id4, id5, id6, id7
    .byte $02, id0, id1, id2, id3, id4, id5, id6, id7
.endmacro
.macro pause_random short, long
    .byte $03, short, long
.endmacro
.macro chance in_256, target
    .byte $05, in_256
    .addr target
.endmacro
.macro if_equal address, value, target
    .byte $08
    .addr address
    .byte value
    .addr target
.endmacro
.macro unlock
    .byte $0A
.endmacro
.macro pause frames
    .assert frames < $80, error, "a pause is at most 127 frames"
    .byte $80 | frames
.endmacro

; Animation

.macro done
    .byte $00
.endmacro
.macro wait frames
    .byte $02, frames
.endmacro
.macro wind_up
    .byte $03
.endmacro
.macro place at_x, at_y
    .byte $04, at_x, at_y
.endmacro
.macro move dx, dy, frames
    .byte $05, <(dx), <(dy), frames
.endmacro
.macro set_guard covered
    .byte $07, covered
.endmacro
.macro aim beaten_by, damage
    .byte $08, beaten_by, damage
.endmacro
.macro strike if_dodged, if_blocked
    .byte $09
    .addr if_dodged, if_blocked
.endmacro
.macro weak_spot frames
    .byte $0A, frames
.endmacro
.macro set_daze punches
    .byte $0B, punches
.endmacro
.macro call target
    .byte $0F
    .addr target
.endmacro
.macro end_call
    .byte $10
.endmacro
.macro pose picture, frames
    .assert frames < $40, error, "a pose lasts at most 63 frames"
    .byte $80 | frames, picture
.endmacro
.macro pose_mirrored picture, frames
    .assert frames < $40, error, "a pose lasts at most 63 frames"
    .byte $C0 | frames, picture
.endmacro

; Player

.macro finish
    .byte $00
.endmacro
.macro listen
    .byte $02
.endmacro
.macro defend how
    .byte $03, how
.endmacro
.macro punch height, damage, if_stopped
    .byte $04, height, damage
    .addr if_stopped
.endmacro
.macro spend_star if_none
    .byte $05
    .addr if_none
.endmacro
.macro if_held buttons, target
    .byte $06, buttons
    .addr target
.endmacro
.macro if_tired target
    .byte $07
    .addr target
.endmacro
.macro show picture, frames
    .byte $80 | picture, frames
.endmacro

; The start of an opponent's bank. `attacks` are his animations from JAB on.

.macro opponent_header who, name, attacks
    .addr match_script, .ident(.sprintf("%s_palettes", who))
    .byte name
    .res ::OPPONENT_ANIMATIONS - ::OPPONENT_NAME - ::NAME_LENGTH, 0
    .assert * = OPPONENT_ANIMATIONS, lderror
    .addr idle, enter, block_high, block_low, hit_high, hit_low, reel_high, reel_low
    .addr fall, rise, gloat, taunt, attacks
    .res ::OPPONENT_POSES - ::OPPONENT_ANIMATIONS - 2 * ::ANIMATIONS, 0
    .assert * = OPPONENT_POSES, lderror
    poses_of who, stand, bob, guard_high, guard_low, jab_wind, jab, hook_wind, hook
    poses_of who, hit_high, hit_low, dazed, down, cheer, special_wind, special
.endmacro

.macro poses_of who, p0, p1, p2, p3, p4, p5, p6, p7
    .ifnblank p0
        .addr .ident(.sprintf("%s_%s", who, .string(p0)))
        poses_of who, p1, p2, p3, p4, p5, p6, p7
    .endif
.endmacro

; Each opponent's bank is empty from here on. The profile declares that as free space.
FREE_SPACE = $9000
