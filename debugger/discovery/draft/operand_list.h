// Spells an opcode's operands as a profile does.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "discovery/candidate.h"

namespace ringside::discovery {

// The types that a draft must declare: their keys, by name.
using DraftTypes = std::map<std::string, std::string>;

// For the bytes after the first. `is_bare` is true if none has a known meaning, so that the
// opcode's length says as much.
struct OperandList {
    std::vector<std::string> operands;
    bool is_bare = true;
};

OperandList operands_of(const OpcodeFacts& opcode, DraftTypes& types);

}  // namespace ringside::discovery
