// The engine's rules for an opponent, as sentences to fill in from memory. docs/combat.md describes
// each key.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "expression/expression.h"
#include "scripts/profile/layout.h"
#include "scripts/profile/tier.h"

namespace ringside::scripts {

// In all of its expressions, variable 0 is `random`.
struct Card {
    struct Sentence {
        Expression when;  // if empty, always
        Phrase text;
    };
    struct Rule : Sentence {
        std::string topic;
        std::vector<size_t> scenes;  // if empty, all
        // For each value of `random`, the first that holds is what happens.
        std::vector<Sentence> outcomes;
        std::vector<Position> lines;  // of the scripts that put it into effect
    };

    Expression when;      // there is an opponent
    Expression bank;      // the switched bank that the expressions read
    uint64_t frames = 0;  // that a scene takes to set its rules up
    std::vector<Rule> rules;
};

}  // namespace ringside::scripts
