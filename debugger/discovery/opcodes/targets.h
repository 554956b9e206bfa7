// Finds the operands that say where a script goes on.
#pragma once

#include <vector>

#include "discovery/opcodes/outcome.h"

namespace ringside::discovery {

// An operand is a target if two different values of it each led to where it points. All the
// outcomes are of one handler. `has_base` says that the interpreter keeps a base and an index.
std::vector<Target> find_targets(const Outcomes& outcomes, bool has_base);

// Whether each set of operands led somewhere else, in a way that no kind of target describes.
bool jumps_by_operands(const Outcomes& thorough);

}  // namespace ringside::discovery
