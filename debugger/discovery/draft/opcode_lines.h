// The lines of a tier's `op` list. Values with one handler and one shape share a line.
#pragma once

#include <string>
#include <vector>

#include "discovery/candidate.h"
#include "discovery/draft/operand_list.h"

namespace ringside::discovery {

// Each is `{ ... },  # evidence`.
std::vector<std::string> opcode_lines(const Candidate& candidate, DraftTypes& types);

}  // namespace ringside::discovery
