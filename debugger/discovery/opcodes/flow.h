// Works out whether an opcode goes on, branches, jumps, calls, returns or ends.
#pragma once

#include <vector>

#include "discovery/opcodes/dispatch.h"
#include "discovery/opcodes/trials.h"

namespace ringside::discovery {

// Whether the next fetch came just after the instruction.
bool falls_through(const Outcome& outcome, const Shape& shape);

// For the opcodes of one handler, whose lengths, targets and effects are known.
void find_flow(std::vector<OpcodeFacts>& opcodes, const OutcomesByValue& outcomes,
               const Outcomes& thorough, const Trials& trials);

// Turns the jumps that can be come back from into calls, and the ends that come back into returns.
void find_calls(std::vector<OpcodeFacts>& opcodes, const OutcomesByValue& outcomes,
                const Trials& trials);

}  // namespace ringside::discovery
