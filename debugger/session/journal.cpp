#include "session/journal.h"

#include <algorithm>

namespace ringside {

Journal::Journal(const Console& first)
    : first_frame_(first.frame()), frame_starts_{first.cycle()} {}

uint64_t Journal::start_of(uint64_t frame) const {
    return frame_starts_[std::clamp(frame, first_frame_, last_frame()) - first_frame_];
}

uint64_t Journal::frame_at(uint64_t cycle) const {
    const auto begun = std::ranges::upper_bound(frame_starts_, cycle) - frame_starts_.begin();
    return first_frame_ + std::max<uint64_t>(begun, 1) - 1;
}

void Journal::forget_after(uint64_t cycle) {
    frame_starts_.resize(frame_at(cycle) - first_frame_ + 1);
}

void Journal::forget_before(uint64_t cycle) {
    const uint64_t frames = frame_at(cycle) - first_frame_;
    frame_starts_.erase(frame_starts_.begin(), frame_starts_.begin() + frames);
    first_frame_ += frames;
}

size_t Journal::bytes() const { return frame_starts_.size() * sizeof(uint64_t); }

}  // namespace ringside
