// Where one instruction led, in the run or in a trial.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "discovery/candidate.h"
#include "discovery/watching/handler_run.h"

namespace ringside::discovery {

struct Outcome {
    // Forced: a trial in which a branch of the handler was sent the other way.
    enum class Kind : uint8_t { Seen, Tried, Forced };

    std::optional<int> step() const;
    bool is_repeat() const { return step() == 0; }
    // The next instruction was among the bytes that had been read, or just after them.
    bool is_read_up_to_next() const;
    // Where the operand points, before its bias.
    uint16_t operand_of(const Target& target) const;
    bool goes_to(const Target& target) const;
    bool goes_to_any(const std::vector<Target>& targets) const;
    // A short way forward, and not because a target says so.
    bool goes_straight_on(const std::vector<Target>& targets) const;

    Kind kind = Kind::Seen;
    Fetched from{};
    std::optional<uint16_t> next{};
    bool is_predicted = false;        // `next` is what the position held, and no fetch
    std::optional<HandlerRun> run{};  // absent for a step that was only logged
};

using Outcomes = std::vector<Outcome>;

}  // namespace ringside::discovery
