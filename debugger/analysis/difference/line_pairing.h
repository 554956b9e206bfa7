// Which lines of two versions of a script correspond.
#pragma once

#include <string>
#include <utility>
#include <vector>

#include "scripts/listing/listing.h"

namespace ringside {

// The line's text without its labels, whose names and addresses may differ.
std::string shape_of(const Line& line);

// Lines that are the same and, between those, lines that have the same operation.
std::vector<std::pair<const Line*, const Line*>> pair_script_lines(const Listing& before,
                                                                   const Script& old,
                                                                   const Listing& after,
                                                                   const Script& now);

}  // namespace ringside
