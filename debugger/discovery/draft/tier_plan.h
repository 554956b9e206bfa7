// What a draft says of one tier's scripts.
#pragma once

#include <bitset>
#include <cstdint>
#include <optional>
#include <set>
#include <vector>

#include "discovery/discovery.h"
#include "scripts/profile/profile.h"

namespace ringside::discovery {

struct TierPlan {
    TierPlan(const Candidate& source, const scripts::Layout& layout);

    // Leaves out every root and table entry that leads there.
    void drop_start(scripts::Position position);

    const Candidate* candidate;
    std::optional<uint32_t> bank;              // the switched bank that holds most of its scripts
    std::vector<PointerTable> tables;          // those that can be read with that bank switched in
    std::set<ScriptEntry> roots;               // the game was seen to enter here
    std::set<scripts::Position> likely_roots;  // from the other tables
    std::set<scripts::Position> stops;
    std::bitset<256> spare_values;  // that never ran and do nothing
    std::optional<uint32_t> signature;
};

// Lists the profile, and changes the plans so as to keep out of what cannot be a script. Returns
// false if there was nothing to change.
bool prune(std::vector<TierPlan>& plans, const scripts::ProfilePointer& profile,
           const Discovery& discovery);

}  // namespace ringside::discovery
