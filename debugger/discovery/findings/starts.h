// Where scripts start: wherever one went that its last instruction does not account for.
#pragma once

#include "discovery/findings/interpreter.h"

namespace ringside::discovery {

// Fills in `instructions`, `starts` and `ram_copies`, and marks the opcodes that were seen to leap
// into the middle of a script.
void add_starts(Candidate& candidate, const Interpreter& interpreter, const Rom& rom);

}  // namespace ringside::discovery
