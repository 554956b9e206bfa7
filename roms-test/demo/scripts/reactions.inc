; The animations that both opponents have. Each one's bank gets a copy.

tier ANIMATION_TIER

; Behaviors run only while this one is playing.
idle:
    place HOME_X, HOME_Y
    set_guard FULL
bounce:
    pose STANDING, 12
    pose BOBBING, 12
    pose_mirrored STANDING, 12
    pose_mirrored BOBBING, 12
    jump bounce

enter:
    set_guard AWAY
    place HOME_X, HOME_Y - 16
    set_loop 2
enter_step:
    pose STANDING, 6
    move 0, 1, 4
    pose_mirrored BOBBING, 6
    move 0, 1, 4
    loop enter_step
    done

block_high:
    pose COVERING_HIGH, 14
    done

block_low:
    pose COVERING_LOW, 14
    done

; The last punch of a flurry: he backs off and covers up.
hit_high:
    pose HURT_HIGH, 0
    jump knocked_back
hit_low:
    pose HURT_LOW, 0
knocked_back:
    sound SOUND_THUD
    set_guard AWAY
    place HOME_X, HOME_Y
    wait 8
    move 1, -2, 4
    wait 4
    pose COVERING_HIGH, 0
    move -1, 2, 4
    done

; Hit while dazed: he stays open for the next one.
reel_high:
    pose HURT_HIGH, 0
    jump reeling
reel_low:
    pose HURT_LOW, 0
reeling:
    sound SOUND_THUD
    set_guard OPEN
    place HOME_X, HOME_Y
    move 1, 0, 3
    wait 5
    move -1, 0, 3
    call wobble
    done

wobble:
    pose DAZED, 10
    pose_mirrored DAZED, 10
    pose DAZED, 10
    end_call

fall:
    set_guard AWAY
    place HOME_X, HOME_Y
    pose HURT_HIGH, 0
    move 2, -2, 10
    pose_mirrored DAZED, 0
    move -1, -1, 12
    pose DAZED, 0
    move 2, -1, 10
    sound SOUND_CRASH
    pose FLOORED, 0
    hold

rise:
    pose HURT_LOW, 20
    pose COVERING_HIGH, 0
    move -2, 3, 14
    done

gloat:
    set_guard AWAY
    place HOME_X, HOME_Y
    pose STANDING, 0
    move 0, -1, 16
gloat_again:
    pose CHEERING, 20
    pose BOBBING, 12
    jump gloat_again

; Showing off leaves his body open.
taunt:
    set_guard HIGH
    set_daze 1
    pose CHEERING, 14
    pose BOBBING, 8
    pose CHEERING, 14
    done
