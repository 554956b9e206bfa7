// The odds of anything: for how many values of the game's luck an expression comes true.
#pragma once

#include <cstdint>

#include "expression/expression.h"
#include "scripts/profile/profile.h"
#include "search/future.h"

namespace ringside::search {

struct EventOdds {
    uint32_t happens = 0;
    uint32_t fails = 0;
};

// Sets the source of randomness to each of its values, and asks after each of the next `horizon`
// frames. A shard counts its part. Throws Error if the profile names no source.
EventOdds find_event_odds(const Future& future, const scripts::Profile& profile,
                          const Expression& event, uint64_t horizon, Search& search);

}  // namespace ringside::search
