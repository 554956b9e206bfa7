// An index of history: when each frame began.
#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>

#include "ringside/console.h"

namespace ringside {

class Journal {
public:
    explicit Journal(const Console& first);

    uint64_t last_frame() const { return first_frame_ + frame_starts_.size() - 1; }
    // Both are clamped to history.
    uint64_t start_of(uint64_t frame) const;
    uint64_t frame_at(uint64_t cycle) const;

    void add_frame(const Console& console) { frame_starts_.push_back(console.cycle()); }
    void forget_after(uint64_t cycle);
    void forget_before(uint64_t cycle);
    size_t bytes() const;

private:
    uint64_t first_frame_;
    std::deque<uint64_t> frame_starts_;
};

}  // namespace ringside
