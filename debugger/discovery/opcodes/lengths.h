// Works out an opcode's length. The distance to the next fetch is not enough, since a script may
// skip or jump. The bytes read are not enough, since a handler may look ahead or pass some over.
#pragma once

#include <optional>
#include <vector>

#include "discovery/opcodes/dispatch.h"
#include "discovery/opcodes/trials.h"

namespace ringside::discovery {

struct Length {
    int bytes = 1;
    Tail tail{};
    Evidence evidence = Evidence::Unknown;
    bool looks_ahead = false;          // it reads the byte after it
    std::vector<uint8_t> swallowed{};  // values of that byte that it was seen to step over
};

// `thorough` are the trials of the value's handler, and `targets` are that handler's.
Length find_length(const OpcodeOutcomes& outcomes, const Outcomes& thorough,
                   const std::vector<Target>& targets, const Trials& trials);

// A mode of the interpreter may give all of a handler's opcodes a further byte. Each value alone
// may have been seen in only one mode, so their steps are counted together. Absent if they agree.
std::optional<Length> length_by_mode(const Handler& handler, const OutcomesByValue& outcomes,
                                     const std::vector<Target>& targets);

}  // namespace ringside::discovery
