// The bridge between the two debuggers: which 6502 code carries out each script opcode.
#pragma once

#include <cstddef>
#include <vector>

#include "machine/banks.h"
#include "session/session.h"

namespace ringside::machine {

struct Handler {
    const scripts::Opcode* opcode = nullptr;
    Location location{};
};

// Tries each opcode that the game's scripts use, on a copy of a moment at which the tier's
// interpreter was about to fetch. Empty if it never has.
std::vector<Handler> find_handlers(const session::Session& session, size_t tier);

// The latest script instruction to have begun by this cycle; of these opcodes, if any are given.
const session::ScriptEvent* latest_script_event(
    const session::Session& session, uint64_t cycle,
    const std::vector<const scripts::Opcode*>& opcodes = {});

}  // namespace ringside::machine
