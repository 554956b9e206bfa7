// The first half of a difference: what two listings of one game disagree on.
#pragma once

#include <vector>

#include "analysis/difference/difference.h"

namespace ringside::analysis {

std::vector<Difference::Group> script_changes(const scripts::Listing& before,
                                              const scripts::Listing& after);

}  // namespace ringside::analysis
