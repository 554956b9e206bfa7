#include "session/budget.h"

#include <algorithm>
#include <map>

namespace ringside::session {
namespace {

bool thin_outside_index(const history::Tree& tree, Snapshots& snapshots, const Index& index) {
    std::map<history::BranchId, history::Point> ends;
    for (const auto& [branch, end] : tree.path_of(tree.current().id)) ends[branch->id] = end;
    const auto is_outside = [&](history::BranchId branch, const history::Point& point) {
        return !ends.contains(branch) || point > std::min(ends[branch], index.last) ||
               point.cycle < index.first.console.cycle();
    };
    return snapshots.thin(Snapshots::kWidestSpacing, is_outside) ||
           snapshots.thin(Snapshots::kSparseSpacing, is_outside);
}

// The older half first, then the older half of the rest, and so on.
bool thin_older_frames(Snapshots& snapshots, const Index& index) {
    constexpr uint64_t kLeastSpared = 2048;
    uint64_t spared = index.last.frame - index.first.console.frame();
    do {
        spared /= 2;
        const auto is_older = [&](history::BranchId, const history::Point& point) {
            return point.frame + spared < index.last.frame;
        };
        if (snapshots.thin(Snapshots::kWidestSpacing, is_older)) return true;
    } while (spared / 2 >= kLeastSpared);
    return false;
}

bool drop_oldest_frames(const history::Tree& tree, const Snapshots& snapshots, Index& index,
                        uint64_t kept_frame) {
    const uint64_t first = index.first.console.frame();
    const uint64_t eighth = std::max((index.last.frame - first) / 8, Snapshots::kWidestSpacing);
    const uint64_t limit = std::min(first + eighth, kept_frame);
    const TracedPlayhead* start = snapshots.latest(
        tree, tree.current().id, [=](const history::Point& point) { return point.frame <= limit; });
    if (!start || start->console.frame() <= first) return false;
    index.forget_before(*start);
    return true;
}

}  // namespace

bool free_some_memory(history::Tree& tree, Snapshots& snapshots, Index& index, size_t budget,
                      uint64_t kept_frame) {
    if (thin_outside_index(tree, snapshots, index)) return true;
    if (tree.bytes() > budget / 4 && tree.remove_stalest()) {
        snapshots.forget_removed_branches(tree);
        return true;
    }
    return thin_older_frames(snapshots, index) ||
           drop_oldest_frames(tree, snapshots, index, kept_frame);
}

}  // namespace ringside::session
