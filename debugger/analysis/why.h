// Why a script is running: the chain from its present instruction, through whatever started it and
// whatever started that, to the patch that put it in its slot.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "analysis/ledger.h"

namespace ringside::analysis {

struct Reason {
    enum class Kind : uint8_t {
        Running,    // the instruction asked about
        Started,    // a line that started the script above
        Requested,  // a line, or an event of the engine, that requested it
        Engine,     // the engine started it directly
        Installed,  // the write that filled its slot
    };

    Kind kind = Kind::Running;
    Act act{};
    std::string text{};  // "animation $15 was started by behavior 5:9D93"
};

// At the session's present moment; empty if the tier has not run.
std::vector<Reason> why_running(const Ledger& ledger, size_t tier, size_t instance = 0);
// The tier at the far end of the longest chain of tiers that start one another.
size_t most_explained_tier(const scripts::Listing& listing);

}  // namespace ringside::analysis
