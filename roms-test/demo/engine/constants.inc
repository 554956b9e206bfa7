; Numbers that the engine and the scripts share.

MMC2_PRG          = $A000
MMC2_SPRITES_FD   = $B000
MMC2_SPRITES_FE   = $C000
MMC2_PLAYER_TILES = $D000       ; shown after tile $FD
MMC2_HALL_TILES   = $E000       ; shown after tile $FE
MMC2_MIRRORING    = $F000

; Each opponent's bank begins with these.
OPPONENT_MATCH      = $8000     ; word: the match script
OPPONENT_PALETTES   = $8002     ; word
OPPONENT_NAME       = $8004     ; 6 letters
OPPONENT_ANIMATIONS = $8010     ; a word for each animation, 0 if he lacks it
OPPONENT_POSES      = $8040     ; a word for each pose

OPPONENTS         = 2
ROUNDS            = 3
ROUND_SECONDS     = 60
FRAMES_PER_SECOND = 40          ; of the round clock
FRAMES_PER_COUNT  = 36
FULL_HEALTH       = 80
MOST_STARS        = 3
LAST_KNOCKDOWN    = 3           ; nobody rises from this one
TIRED_FRAMES      = 240
HOME_X            = 128
HOME_Y            = 192
PENDING           = $80         ; with a slot's number, in `request` and `event`

.enum
    PHASE_INTRO
    PHASE_FIGHT
    PHASE_OPPONENT_DOWN
    PHASE_PLAYER_DOWN
    PHASE_REST
    PHASE_OVER
.endenum

; The behavior slots. The match script requests the first two; the engine starts the others.
.enum
    MAIN
    SPECIAL
    PLAYER_TIRED
    PLAYER_RECOVERED
    PLAYER_GOT_UP
    OPPONENT_GOT_UP
    SLOTS
.endenum

; The opponent's animations. Those up to GLOAT are started by the engine.
.enum
    IDLE
    ENTER
    BLOCK_HIGH
    BLOCK_LOW
    HIT_HIGH
    HIT_LOW
    REEL_HIGH
    REEL_LOW
    FALL
    RISE
    GLOAT
    TAUNT
    JAB
    HOOK
    UPPERCUT
    FEINT
    SLAP
    SWEEP
    AVALANCHE
    WADDLE
    ANIMATIONS
.endenum

; The opponent's poses.
.enum
    STANDING
    BOBBING
    COVERING_HIGH
    COVERING_LOW
    JAB_WIND_UP
    JABBING
    HOOK_WIND_UP
    HOOKING
    HURT_HIGH
    HURT_LOW
    DAZED
    FLOORED
    CHEERING
    SPECIAL_WIND_UP
    SPECIAL_BLOW
    POSES
.endenum

; The player's actions.
.enum
    ACTION_STAND
    ACTION_DODGE_LEFT
    ACTION_DODGE_RIGHT
    ACTION_BLOCK
    ACTION_LEFT_PUNCH
    ACTION_RIGHT_PUNCH
    ACTION_STAR_PUNCH
    ACTION_HIT
    ACTION_FALL
    ACTION_RISE
    ACTION_CHEER
    ACTIONS
.endenum

; Where a punch goes, and what the opponent's guard covers.
OPEN = 0
HIGH = 1
LOW  = 2
FULL = HIGH | LOW
AWAY = 4                        ; out of reach
STAR = 0                        ; a punch that no guard stops

; What the player is doing about a blow, and what works against one.
NONE        = 0
DODGE_LEFT  = 1
DODGE_RIGHT = 2
DODGE       = DODGE_LEFT | DODGE_RIGHT
BLOCK       = 4
ANY         = DODGE | BLOCK

; How the opponent's last blow ended.
.enum
    LANDED
    DODGED
    BLOCKED
.endenum

.enum
    SOUND_BELL
    SOUND_SWISH
    SOUND_THUD
    SOUND_TAP
    SOUND_CRASH
    SOUND_WARNING
    SOUND_STEAM
    SOUND_BARK
    SOUND_STAR
    SOUND_COUNT
    SOUND_CROWD
    SOUNDS
.endenum

.enum
    SAY_NOTHING
    SAY_PRESS_A_KEY
    SAY_GET_READY
    SAY_DOWN
    SAY_GET_UP
    SAY_TIRED
    SAY_TIME
    SAY_YOU_WIN
    SAY_YOU_LOSE
.endenum
