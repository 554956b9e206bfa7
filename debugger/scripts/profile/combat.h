// What a profile says about the player's moves and the opponent's attacks, so that searches can
// try the one against the other. docs/profiles.md describes each key.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "expression/expression.h"
#include "formats/movies/button_sequence.h"

namespace ringside::scripts {

struct Move : formats::ButtonSequence {
    enum class Kind : uint8_t { Defence, Attack };

    Kind kind = Kind::Defence;
    uint32_t frames = 0;  // after this many it has hit or missed, or protects no longer
};

struct Combat {
    struct Guard {
        std::string name;
        Expression is_open;
    };
    // A byte of RAM to set before a frame. Its one variable is the id of the attack.
    struct Setting {
        uint16_t address = 0;
        Expression value;
    };

    std::vector<Move> moves;
    Expression player_health;
    Expression opponent_health;
    Expression knockdown;  // the opponent is down

    size_t tier = 0;        // whose scripts are the attacks
    size_t started_by = 0;  // the tier that starts them
    std::string blow;       // the name of the opcode that strikes
    Expression is_over;     // no attack is under way
    std::vector<Guard> guards;

    // An unattended fight, in which each attack is caught as it starts.
    std::vector<Setting> evade;
    Expression buttons;
    uint64_t frame_limit = 10'000;
    std::vector<Setting> start;    // starts an attack that never came by itself
    std::vector<Setting> prepare;  // readies both fighters for a measurement
};

}  // namespace ringside::scripts
