// A tree of branches as the rows of a list. Each rewind that is played on from adds a branch, most
// often as a child of the last, so a plain indented list would be hundreds of rows long and deep.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "history/tree.h"

namespace ringside::analysis {

struct OutlineRow {
    history::BranchId id = 0;
    // The child with the most descendants comes last, at its parent's depth. The others go one in.
    size_t depth = 0;
    std::optional<size_t> parent_row{};  // of its nearest ancestor that is listed
};

// A short try has no name, is no root, is not among the five visited last, and has under ten
// seconds of play that no other branch goes through.
enum class ShortTries : bool { Hidden, Listed };

std::vector<OutlineRow> outline_of(const history::Tree& tree, ShortTries short_tries);

}  // namespace ringside::analysis
