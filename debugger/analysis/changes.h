// The ledger as a player would put it: what each script instruction changed about the opponent.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "analysis/ledger.h"

namespace ringside::analysis {

struct Change : Act {
    std::string text{};           // "uppercuts → hooks"
    std::vector<Write> writes{};  // those that changed a byte
};

// Those after the cycle `after`, up to the cycle `until`, in order. Patches that change nothing are
// left out, and so are those outside the fields that the profile counts as the opponent's.
std::vector<Change> changes_between(const Ledger& ledger, uint64_t after, uint64_t until);

}  // namespace ringside::analysis
