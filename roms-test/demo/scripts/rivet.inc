; Rivet keeps time like the machine he is: a jab, a random blow, a pause. On the clock he builds up
; steam for an uppercut, and one punch while he is letting it off floors him.

opponent_header "rivet", " RIVET", {jab, hook, uppercut, feint, 0, 0, 0, 0}

tier MATCH_TIER

match_script:
    set_slot MAIN, steady
    set_slot SPECIAL, full_steam
    set_slot PLAYER_TIRED, press_on
    set_slot PLAYER_RECOVERED, back_off
    set_slot PLAYER_GOT_UP, press_on
    set_slot OPPONENT_GOT_UP, back_off
    ; wind-up, guard chance, power, hearts, hits between stars, rising count and health
    configure_block wind_up_frames, {24, 232, 0, 9, 6, 4, 64}
    write hits_to_star, 3
    wait_until 1, 8
    request_behavior SPECIAL
    wait_until 1, 20            ; he warms up
    set_slot MAIN, brisk
    request_behavior MAIN
    wait_until 1, 30
    configure wind_up_frames, 16
    request_behavior SPECIAL
    wait_until 1, 32            ; he is still locked in the last one, so this waits
    request_behavior SPECIAL
    wait_until 1, 33            ; and is lost to this
    request_behavior MAIN
    wait_until 1, 48
    request_behavior SPECIAL

    wait_until 2, 0
    configure power, 2
    configure rise_count, 6
    write hits_to_star, 1       ; the first hit of the round earns a star
    wait_until 2, 15
    request_behavior SPECIAL
    wait_until 2, 40
    request_behavior SPECIAL

    wait_until 3, 0
    configure_block wind_up_frames, {10, 255, 4}
    wait_until 3, 10
    set_slot MAIN, full_steam   ; nothing but uppercuts from here on
    request_behavior MAIN
    hold

tier BEHAVIOR_TIER

steady:
    unlock
    pause 20
    play JAB
    pause_random 20, 50
    play_random HOOK, HOOK, HOOK, HOOK, HOOK, HOOK, FEINT, FEINT
    pause 30
    chance 64, steady_taunt
    jump steady
steady_taunt:
    play TAUNT
    jump steady

brisk:
    unlock
    pause_random 10, 30
    play_random JAB, JAB, JAB, HOOK, HOOK, HOOK, FEINT, TAUNT
    if_equal last_blow, LANDED, brisk_follow_up
    jump brisk
brisk_follow_up:
    play JAB
    jump brisk

; It never unlocks, so only a knockdown can cut it short.
full_steam:
    set_loop 2
full_steam_again:
    play UPPERCUT
    pause 12
    loop full_steam_again
    return_to_main

press_on:
    pause 16
    play HOOK
    unlock
    pause 16
    play JAB
    return_to_main

back_off:
    unlock
    pause 60
    return_to_main

.include "reactions.inc"

; Any defence beats it.
jab:
    sound SOUND_WARNING
    pose JAB_WIND_UP, 0
    wind_up
    aim ANY, 8
    move 0, -1, 4
    move 0, 2, 4
    pose JABBING, 2
    strike jab_dodged, jab_over
jab_over:
    wait 10
    pose BOBBING, 0
    move 0, -1, 4
    done
jab_dodged:
    set_daze 2
    set_guard OPEN
    wait 36
    jump jab_over

; It comes through a block.
hook:
    sound SOUND_WARNING
    pose HOOK_WIND_UP, 0
    move 2, 0, 5
    wind_up
    aim DODGE, 12
    move -1, 0, 6
    sound SOUND_SWISH
    pose HOOKING, 0
    move -2, 2, 3
    strike hook_dodged, hook_over
hook_over:
    wait 12
    pose BOBBING, 0
    move 0, -1, 6
    done
hook_dodged:
    set_daze 3
    set_guard OPEN
    wait 16
    call wobble
    done

uppercut:
    pose SPECIAL_WIND_UP, 0
    set_loop 6
uppercut_rattle:
    move 1, 0, 2
    move -1, 0, 2
    loop uppercut_rattle
    sound SOUND_STEAM
    pose_mirrored SPECIAL_WIND_UP, 0
    weak_spot 6
    wait 6
    pose SPECIAL_WIND_UP, 0
    aim DODGE, 20
    move 0, 1, 8
    sound SOUND_SWISH
    pose SPECIAL_BLOW, 2
    strike uppercut_dodged, uppercut_over
uppercut_over:
    move 0, -1, 8
    wait 12
    done
uppercut_dodged:
    set_daze 2
    set_guard HIGH
    move 0, -1, 8
    wait 28
    done

feint:
    pose JAB_WIND_UP, 10
    pose_mirrored JAB_WIND_UP, 10
    done

.assert * <= FREE_SPACE, lderror
