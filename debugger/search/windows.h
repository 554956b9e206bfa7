// Frame windows: tries moves on every frame of a range, and says what comes of each.
#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "expression/expression.h"
#include "scripts/profile/combat.h"
#include "search/sweep.h"

namespace ringside {

// What the two fighters did to each other.
struct Exchange {
    // Since the console `before`.
    static Exchange between(const Combat& combat, const Console& before, const Console& after);

    bool operator==(const Exchange&) const = default;

    int64_t damage_taken = 0;
    int64_t damage_dealt = 0;
    bool is_knockdown = false;
};

struct WindowsQuery {
    std::vector<Move> moves;
    uint64_t first = 0;  // as Console::frame(), both included
    uint64_t last = 0;
    uint64_t horizon = 90;           // frames from each press to its judgement
    Expression success{};            // if empty: the player is unhurt
    const Combat* combat = nullptr;  // needed for that, and for exchanges
};

struct WindowCell {
    Press press;
    bool is_success = false;
    Exchange exchange{};  // since the first frame of the range
};

// Reports the shard's cells in order of frame, then move.
void find_windows(Future future, const WindowsQuery& query, Search& search,
                  const std::function<void(const WindowCell&)>& report);

}  // namespace ringside
