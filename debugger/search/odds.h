// Exact odds: runs a fork for every value of the game's source of randomness, and counts what the
// scripts really do.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "scripts/listing/listing.h"
#include "search/future.h"
#include "search/luck.h"

namespace ringside::search {

struct Choice {
    scripts::Position position{};
    std::string outcome;  // "hook", a label, "not taken", or an option such as "20"
    std::string words{};  // if the outcome does not speak for itself: "wait 20 frames"

    auto operator<=>(const Choice&) const = default;
};

struct OddsQuery {
    std::optional<scripts::Position> at{};  // if absent: the next random choice
    size_t depth = 1;
    // Whose choices count. If empty: the tier of `at` or, without that, the profile's main
    // one; failing those, all that it counts in odds.
    std::vector<size_t> tiers{};
    uint64_t patience = 36'000;  // frames to wait for `at`
    uint64_t horizon = 1800;     // and then for the choices
};

struct Odds {
    static constexpr uint32_t kValues = kLuckValues;

    struct Row {
        // "hook, 20, ...". It ends in "no choice" if the horizon came first.
        std::string text(size_t depth) const;
        // The same in full: "hook, wait 20 frames, ...".
        std::string words(size_t depth) const;

        std::vector<Choice> choices;
        uint32_t count = 0;
    };

    scripts::Position at{};
    uint64_t frame = 0;     // in which the instruction runs
    std::vector<Row> rows;  // the likeliest first
    // What happens if nothing is changed.
    std::vector<Choice> unchanged;
};

// Nothing if the instruction does not run. A shard counts its part of the values. Throws Error if
// the profile names no source of randomness.
std::optional<Odds> find_odds(Future future, const scripts::Listing& listing,
                              const OddsQuery& query, Search& search);

// What each random instruction will pick when it first runs at or after this cycle.
std::map<scripts::Position, std::string> coming_picks(Future future,
                                                      const scripts::Listing& listing,
                                                      uint64_t cycle, uint64_t frames,
                                                      const Search& search);

}  // namespace ringside::search
