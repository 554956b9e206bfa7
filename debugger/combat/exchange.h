// What two fighters did to each other.
#pragma once

#include <cstdint>

#include "ringside/console.h"
#include "scripts/profile/combat.h"

namespace ringside::combat {

struct Exchange {
    // Since the console `before`.
    static Exchange between(const scripts::Combat& combat, const Console& before,
                            const Console& after);
    bool operator==(const Exchange&) const = default;

    int64_t damage_taken = 0;
    int64_t damage_dealt = 0;
    bool is_knockdown = false;
};

}  // namespace ringside::combat
