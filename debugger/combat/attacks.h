// The attacks that an opponent's scripts can start, and a moment at which each begins.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "scripts/listing/listing.h"
#include "search/future.h"

namespace ringside::combat {

// Taunts and feints are started in the same way, and so count as attacks with no blow.
struct Attack {
    int64_t id = 0;
    std::string name;
    scripts::Position start{};
    bool can_strike = false;  // its script leads to a blow
};

// In order of id. The listing must be of one scene. Throws Error if there is no [combat].
std::vector<Attack> attacks_of(const scripts::Listing& listing);

// Consoles at the end of an attack's first frame.
class AttackStarts {
public:
    // Lets the fight run, with the player never hit, until all these attacks have come.
    AttackStarts(search::Future future, scripts::ProfilePointer profile,
                 std::span<const Attack> attacks, search::Search& search);

    // The first time that the game itself started it.
    std::optional<search::Future> seen(const Attack& attack) const;
    // Started by hand, when the opponent first stood idle.
    std::optional<search::Future> forced(const Attack& attack) const;

private:
    scripts::ProfilePointer profile_;
    std::map<int64_t, search::Future> seen_;
    std::optional<search::Future> idle_;
};

void apply_settings(std::span<const scripts::Combat::Setting> settings, Console& console,
                    int64_t id = 0);

}  // namespace ringside::combat
