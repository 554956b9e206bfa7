// Which items of two sequences correspond.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace ringside::analysis {

// Index pairs of a longest common subsequence. Long sequences that differ all through are matched
// only at their ends, to keep the time in bounds.
std::vector<std::pair<size_t, size_t>> align(std::span<const std::string> a,
                                             std::span<const std::string> b);

}  // namespace ringside::analysis
