// Which lines of two versions of a script correspond.
#pragma once

#include <string>
#include <utility>
#include <vector>

#include "scripts/listing/listing.h"

namespace ringside::analysis {

// The line's text without its labels, whose names and addresses may differ.
std::string shape_of(const scripts::Line& line);

// Lines that are the same and, between those, lines that have the same operation.
std::vector<std::pair<const scripts::Line*, const scripts::Line*>> pair_script_lines(
    const scripts::Listing& before, const scripts::Script& old, const scripts::Listing& after,
    const scripts::Script& now);

}  // namespace ringside::analysis
