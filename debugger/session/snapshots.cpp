#include "session/snapshots.h"

#include <algorithm>
#include <iterator>

namespace ringside {
namespace {

// Page tables and other things that a console rebuilds instead of saving.
constexpr size_t kUnsavedBytes = 8 << 10;

uint64_t cycle_of(const Playhead& playhead) { return playhead.console.cycle(); }

}  // namespace

Snapshots::Snapshots(const Playhead& first)
    : all_{first}, bytes_each_(first.console.save_state().size() + kUnsavedBytes) {}

void Snapshots::offer(const Playhead& playhead) {
    if (!playhead.in_frame && playhead.console.frame() % kFinestSpacing == 0) {
        all_.push_back(playhead);
    }
}

void Snapshots::amend(const Playhead& playhead) {
    if (cycle_of(all_.back()) == cycle_of(playhead)) all_.back() = playhead;
}

const Playhead& Snapshots::at_or_before(uint64_t cycle) const {
    const auto after = std::ranges::upper_bound(all_, cycle, {}, cycle_of);
    return after == all_.begin() ? *after : *std::prev(after);
}

void Snapshots::forget_after(uint64_t cycle) {
    while (all_.size() > 1 && cycle_of(all_.back()) > cycle) all_.pop_back();
}

bool Snapshots::shrink() {
    if (all_.size() < 2) return false;
    const auto older_end = all_.begin() + all_.size() / 2;
    const auto kept_end = std::remove_if(all_.begin() + 1, older_end, [](const Playhead& snapshot) {
        return snapshot.console.frame() % kWidestSpacing != 0;
    });
    if (kept_end != older_end) {
        all_.erase(kept_end, older_end);
    } else {
        all_.erase(all_.begin(), all_.begin() + std::max<size_t>(1, all_.size() / 8));
    }
    return true;
}

}  // namespace ringside
