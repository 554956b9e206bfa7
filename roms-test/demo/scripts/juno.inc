; The player's actions. These are assembled for $0500, where the engine copies them.

tier PLAYER_TIER

player_actions:
    .addr stand, dodge_left, dodge_right, block, left_punch, right_punch, star_punch
    .addr take_hit, go_down, get_up, cheer
    .assert * - player_actions = 2 * ACTIONS, error

stand:
    listen
sway:
    show JUNO_STAND, 14
    if_tired pant
    show JUNO_BOB, 14
    jump sway
pant:
    show JUNO_CROUCH, 14
    jump sway

; A dodge takes 2 frames to start, and then protects her for 18.
dodge_left:
    sound SOUND_SWISH
    show JUNO_LEAN_LEFT, 2
    defend DODGE_LEFT
    show JUNO_DODGE_LEFT, 18
    defend NONE
    show JUNO_LEAN_LEFT, 4
    finish

dodge_right:
    sound SOUND_SWISH
    show JUNO_LEAN_RIGHT, 2
    defend DODGE_RIGHT
    show JUNO_DODGE_RIGHT, 18
    defend NONE
    show JUNO_LEAN_RIGHT, 4
    finish

block:
    defend BLOCK
keep_blocking:
    show JUNO_BLOCK, 8
    if_held BUTTON_DOWN, keep_blocking
    finish

left_punch:
    if_tired too_tired
    show JUNO_BOB, 3
    if_held BUTTON_UP, left_to_the_face
    show JUNO_LOW_LEFT, 1
    punch LOW, 2, stopped
    show JUNO_LOW_LEFT, 7
    jump draw_back
left_to_the_face:
    show JUNO_HIGH_LEFT, 1
    punch HIGH, 2, stopped
    show JUNO_HIGH_LEFT, 7
draw_back:
    show JUNO_BOB, 6
    finish

right_punch:
    if_tired too_tired
    show JUNO_BOB, 3
    if_held BUTTON_UP, right_to_the_face
    show JUNO_LOW_RIGHT, 1
    punch LOW, 2, stopped
    show JUNO_LOW_RIGHT, 7
    jump draw_back
right_to_the_face:
    show JUNO_HIGH_RIGHT, 1
    punch HIGH, 2, stopped
    show JUNO_HIGH_RIGHT, 7
    jump draw_back

star_punch:
    if_tired too_tired
    spend_star no_star
    sound SOUND_WARNING
    show JUNO_CROUCH, 14
    show JUNO_HIGH_RIGHT, 1
    punch STAR, 12, stopped
    show JUNO_HIGH_RIGHT, 14
    jump draw_back

stopped:
    show JUNO_BOB, 14
    finish

too_tired:
    show JUNO_CROUCH, 10
no_star:
    finish

take_hit:
    sound SOUND_THUD
    show JUNO_HIT, 18
    show JUNO_CROUCH, 6
    finish

go_down:
    show JUNO_HIT, 24
    show JUNO_CROUCH, 12
    sound SOUND_CRASH
    show JUNO_DOWN, 0
    hold

get_up:
    show JUNO_CROUCH, 20
    finish

cheer:
    show JUNO_CHEER, 20
    show JUNO_STAND, 12
    jump cheer

; The rest of the copy is the profile's free space for this tier.
.assert * <= $0600 + $20, lderror
