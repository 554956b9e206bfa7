// All that the run and the trials say of one interpreter's opcodes.
#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <vector>

#include "discovery/opcodes/dispatch.h"
#include "discovery/opcodes/trials.h"

namespace ringside::discovery {

struct OpcodeSet {
    std::vector<OpcodeFacts> opcodes;  // in order of value, not yet named
    Dispatch dispatch;
    bool has_base = false;  // a script's position is a base and an index
    std::optional<uint8_t> chain_byte;
    std::optional<uint16_t> timer;
    uint8_t tried_instance = 0;
    double drawn_share = 0;  // of the instructions that ran: those whose bytes went to the picture
    std::set<std::optional<uint16_t>> nexts;  // where the opcodes led, all tried at one moment
};

Outcome outcome_of(const ScriptStep& step);

OpcodeSet find_opcode_set(const FetchLoop& loop, const ScriptLog& log, const Trials& trials,
                          const Survey& survey);

}  // namespace ringside::discovery
