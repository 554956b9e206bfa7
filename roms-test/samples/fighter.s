; Three states of an invented fighting-game character, for examples/fighter.toml.
; Every opcode and number is 32 bits, and names are padded with zeros.

.macro padded text, size
    .byte text
    .res size - .strlen(text), 0
.endmacro
.macro state name
    .dword 0
    padded name, 32
.endmacro
.macro sprite name, frames
    .dword 2
    padded name, 32
    .dword frames
.endmacro
.macro with_short_name opcode, name
    .dword opcode
    padded name, 16
.endmacro
.macro with_long_name opcode, name
    .dword opcode
    padded name, 32
.endmacro

END_STATE = 1
IF        = 4
ELSE      = 5
END_IF    = 6
UPON      = 15
END_UPON  = 16
GO_TO     = 21
SOUND     = 30
CANCEL    = 31
DAMAGE    = 1000
GUARD     = 1001
VELOCITY  = 1002
HIT       = 1003
RECOVER   = 1004

.enum
    ON_START
    ON_HIT
    ON_BLOCK
    ON_LANDING
.endenum
.enum
    MID
    LOW
    OVERHEAD
.endenum
.enum
    AIRBORNE
    METER_FULL
.endenum

state "Stand"
    sprite "ivy_stand_0", 8
    sprite "ivy_stand_1", 8
    with_long_name GO_TO, "Stand"
    .dword END_STATE

; Hits on frame 6, stays active for 3 frames, and lasts 17 in all.
state "Jab"
    .dword UPON, ON_START
        .dword DAMAGE, 300
        .dword GUARD, MID
        .dword 2210, 1, 0           ; known only by its length
    .dword END_UPON
    .dword UPON, ON_HIT
        .dword IF, METER_FULL
            with_long_name CANCEL, "RisingKnee"
        .dword ELSE
            with_long_name CANCEL, "Jab"
        .dword END_IF
    .dword END_UPON
    sprite "ivy_jab_0", 2
    sprite "ivy_jab_1", 3
    with_short_name SOUND, "swing_light"
    .dword HIT
    sprite "ivy_jab_2", 3
    .dword RECOVER
    sprite "ivy_jab_3", 9
    .dword END_STATE

; Hits on frame 10, stays active for 6 frames, and lasts 45 in all.
state "RisingKnee"
    .dword UPON, ON_START
        .dword DAMAGE, 1200
        .dword GUARD, OVERHEAD
    .dword END_UPON
    .dword UPON, ON_LANDING
        with_long_name GO_TO, "Stand"
    .dword END_UPON
    sprite "ivy_knee_0", 9
    .dword 4096                     ; known only by its length
    .dword VELOCITY, 4000, -22000 & $FFFFFFFF
    with_short_name SOUND, "sixteen_letters_"
    .dword HIT
    sprite "ivy_knee_1", 6
    .dword RECOVER
    sprite "ivy_knee_2", 30
    .dword END_STATE
