// Says whether a fetch loop runs scripts, decodes data, or only looked like a stream.
#pragma once

#include <optional>

#include "discovery/findings/interpreter.h"

namespace ringside::discovery {

// Of the steps that the run took, the share that the opcodes' lengths and targets account for.
double explained_share(const Interpreter& interpreter);

std::optional<Candidate::Kind> judge(const Interpreter& interpreter);

}  // namespace ringside::discovery
