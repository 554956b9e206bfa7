; All of the game's RAM.

; What each interpreter keeps about the script that it is running.
.struct Script
    pc    .word                 ; the next byte to read
    timer .byte                 ; frames until it goes on
    loop  .byte
    id    .byte                 ; the slot, animation or action
.endstruct

.zeropage
pointer:             .res 2
scratch:             .res 4
frame_ready:         .res 1     ; the NMI may show what the main loop has prepared
frame_count:         .res 1
pad:                 .res 1
pad_before:          .res 1
pad_wanted:          .res 1     ; pressed, still held, and not yet acted on
random:              .res 1
autopilot:           .res 1     ; the game plays itself
autopilot_plan:      .res 1
opponent:            .res 1     ; also the number of his bank
                     .res 1

match:               .tag Script
match_round:         .res 1     ; the time that the match script is waiting for
match_second:        .res 1
                     .res 1
behavior:            .tag Script
locked:              .res 1
request:             .res 1     ; from the match script
event:               .res 1     ; from the engine
animation:           .tag Script
animation_return:    .res 2
                     .res 1
player:              .tag Script
listening:           .res 1     ; the pad may start an action
                     .res 2

; From here to bout_end is cleared for each bout.
phase:               .res 1
phase_timer:         .res 1
round:               .res 1
seconds:             .res 1
second_timer:        .res 1
count:               .res 1     ; the referee's
message:             .res 1
player_won:          .res 1

player_health:       .res 1
player_knockdowns:   .res 1
hearts:              .res 1
stars:               .res 1
tired:               .res 1     ; frames until she recovers
defence:             .res 1
player_pose:         .res 1
effort:              .res 1     ; presses made towards getting up

opponent_health:     .res 1
opponent_knockdowns: .res 1
guard:               .res 1
threat:              .res 1     ; the defences that beat the coming blow; 0 if none is coming
threat_damage:       .res 1
last_blow:           .res 1
weak_timer:          .res 1     ; frames left in which one punch floors him
daze:                .res 1     ; punches that he will take without covering up
hits_to_star:        .res 1
opponent_pose:       .res 1
opponent_flip:       .res 1
opponent_x:          .res 1
opponent_y:          .res 1
speed_x:             .res 1
speed_y:             .res 1
bout_end:

shown_player_health:   .res 1   ; the bars slide towards the real values
shown_opponent_health: .res 1
sprite_bank:         .res 1
tune_position:       .res 1

.segment "OAM"
oam:                 .res 256

; The configuration table, which the match script fills and patches.
.segment "CONFIG"
config:
slots:               .res 2 * SLOTS
wind_up_frames:      .res 1
guard_chance:        .res 1     ; in 256, that a closed guard stops a punch
power:               .res 1     ; added to the damage of each blow
full_hearts:         .res 1
star_interval:       .res 1     ; hits between stars
rise_count:          .res 1     ; the count on which he gets up
rise_health:         .res 1

.bss
; Runs of tiles for the NMI to write: a length, a PPU address (high byte first), the tiles. 0 ends.
vram_queue:          .res 128
