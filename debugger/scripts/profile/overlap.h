// Two opcodes may match the same bytes only if one is a special case of the other, as `1F` is of
// `1n`. The special case then wins.
#pragma once

#include <cstdint>

#include "scripts/profile/tier.h"

namespace ringside::scripts {

// How many sequences of Opcode::kMaxCodeSize bytes start with this opcode.
uint64_t breadth(const Opcode& opcode);
bool is_ambiguous(const Opcode& a, const Opcode& b);

}  // namespace ringside::scripts
