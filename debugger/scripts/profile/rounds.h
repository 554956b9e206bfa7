// What a profile says about rounds, times and wins. docs/combat.md describes each key.
#pragma once

#include <cstdint>

#include "expression/expression.h"

namespace ringside::scripts {

struct Rounds {
    Expression current;  // from 1
    int64_t count = 1;
    uint64_t frame_limit = 20'000;  // for one round and the rest that follows it

    Expression won;   // true from the moment that the player has won the scene
    Expression time;  // on the round's clock, in hundredths of a second
    Expression score;
};

}  // namespace ringside::scripts
