// Says in words why a candidate is one, and how it works.
#pragma once

#include <string>
#include <vector>

#include "discovery/findings/interpreter.h"

namespace ringside::discovery {

std::vector<std::string> evidence_for(const Candidate& candidate, const Interpreter& interpreter,
                                      const scripts::Layout& layout);

}  // namespace ringside::discovery
