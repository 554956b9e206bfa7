// One fetch loop, with all that is known of it, before it is put in the user's terms.
#pragma once

#include "discovery/opcodes/opcode_set.h"
#include "discovery/watching/fetch_loop.h"
#include "discovery/watching/script_log.h"

namespace ringside::discovery {

struct Interpreter {
    const FetchLoop& loop;
    const ScriptLog& log;
    OpcodeSet set;
};

}  // namespace ringside::discovery
