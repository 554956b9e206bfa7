; Tusk is slower and hits harder. His sweep must be dodged to the left, and his avalanche
; goes on until it has missed twice.

opponent_header "tusk", "  TUSK", {0, 0, 0, 0, slap, sweep, avalanche, waddle}

tier MATCH_TIER

match_script:
    set_slot MAIN, lumber
    set_slot SPECIAL, landslide
    set_slot PLAYER_TIRED, bully
    set_slot PLAYER_RECOVERED, sulk
    set_slot PLAYER_GOT_UP, sulk
    set_slot OPPONENT_GOT_UP, temper
    ; wind-up, guard chance, power, hearts, hits between stars, rising count and health
    configure_block wind_up_frames, {28, 248, 2, 7, 8, 6, 72}
    write hits_to_star, 4
    wait_until 1, 12
    request_behavior SPECIAL
    wait_until 1, 25
    configure wind_up_frames, 20
    wait_until 1, 40
    request_behavior SPECIAL

    wait_until 2, 0
    set_slot MAIN, bully
    configure full_hearts, 5
    wait_until 2, 20
    request_behavior SPECIAL
    wait_until 2, 30
    set_slot MAIN, lumber

    wait_until 3, 0
    configure_block wind_up_frames, {12, 255, 6}
    wait_until 3, 30
    request_behavior SPECIAL
    hold

tier BEHAVIOR_TIER

lumber:
    unlock
    pause_random 16, 48
    play_random SLAP, SLAP, SLAP, SWEEP, SWEEP, SWEEP, WADDLE, TAUNT
    chance 96, lumber
    play WADDLE
    play SLAP
    jump lumber

landslide:
    set_loop 2
landslide_again:
    play AVALANCHE
    pause 10
    if_equal last_blow, LANDED, landslide_again
    loop landslide_again
    return_to_main

bully:
    play SLAP
    unlock
    pause 12
    play SWEEP
    pause_random 8, 24
    return_to_main

sulk:
    unlock
    play TAUNT
    pause 40
    return_to_main

; Each knockdown leaves him angrier, and slower to rise.
temper:
    write power, 5
    write rise_count, 8
    play AVALANCHE
    return_to_main

.include "reactions.inc"

; Any defence beats it.
slap:
    sound SOUND_BARK
    pose_mirrored JAB_WIND_UP, 0
    wind_up
    aim ANY, 10
    move 0, -1, 4
    move 0, 2, 4
    pose_mirrored JABBING, 2
    strike slap_dodged, slap_over
slap_over:
    wait 12
    pose BOBBING, 0
    move 0, -1, 4
    done
slap_dodged:
    set_daze 2
    set_guard HIGH
    wait 36
    jump slap_over

; It travels to the right, and catches a dodge that way.
sweep:
    sound SOUND_WARNING
    pose_mirrored HOOK_WIND_UP, 0
    move -2, 0, 8
    wind_up
    aim DODGE_LEFT, 14
    move 1, 0, 6
    sound SOUND_SWISH
    pose_mirrored HOOKING, 0
    move 4, 2, 4
    strike sweep_dodged, sweep_over
sweep_over:
    wait 12
    pose BOBBING, 0
    move -1, -1, 6
    done
sweep_dodged:
    set_daze 4
    set_guard OPEN
    wait 16
    call wobble
    done

; He backs up to the ropes and charges. One punch as he arrives floors him.
avalanche:
    set_guard AWAY
    pose STANDING, 0
    move 0, -2, 12
    sound SOUND_BARK
    pose SPECIAL_WIND_UP, 0
    wind_up
    move 0, 2, 8
    aim DODGE, 22
    weak_spot 4
    move 0, 2, 8
    sound SOUND_CRASH
    pose SPECIAL_BLOW, 2
    strike avalanche_dodged, avalanche_over
avalanche_dodged:
    set_daze 2
    set_guard LOW
    wait 24
avalanche_over:
    wait 12
    pose BOBBING, 0
    move 0, -1, 8
    done

waddle:
    set_guard AWAY
    pose BOBBING, 0
    move -2, 0, 10
    pose_mirrored STANDING, 0
    move 2, 0, 20
    pose STANDING, 0
    move -2, 0, 10
    done

.assert * <= FREE_SPACE, lderror
