// Describes the cart's banks as the run used them.
#pragma once

#include <vector>

#include "discovery/candidate.h"
#include "discovery/watching/survey.h"

namespace ringside::discovery {

scripts::Layout layout_of(const std::vector<Candidate>& candidates, const Survey& survey,
                          const Rom& rom);

}  // namespace ringside::discovery
