// The first half of a difference: what two listings of one game disagree on.
#pragma once

#include <vector>

#include "analysis/difference/difference.h"

namespace ringside {

std::vector<Difference::Group> script_changes(const Listing& before, const Listing& after);

}  // namespace ringside
