// What an opcode does besides moving on: whether it waits, and what it writes.
#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <vector>

#include "discovery/opcodes/dispatch.h"
#include "discovery/watching/fetch_loop.h"

namespace ringside::discovery {

class EffectReader {
public:
    EffectReader(const FetchLoop& loop, const OutcomesByValue& outcomes, const Survey& survey);

    Effects effects_of(const OpcodeOutcomes& outcomes) const;
    // The variable that waiting opcodes set, and that is found to be zero before a fetch. It is
    // that of the instance on which the trials were made.
    std::optional<uint16_t> timer() const { return timer_; }

private:
    const Survey& survey_;
    std::set<uint16_t> position_cells_;
    std::optional<uint16_t> timer_;
};

}  // namespace ringside::discovery
