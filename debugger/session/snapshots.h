// Copies of the console along a run. Any other moment is a short replay from the one before it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>

#include "session/recording.h"

namespace ringside {

class Snapshots {
public:
    static constexpr uint64_t kFinestSpacing = 32;  // frames
    // Replaying further than this would make a jump feel slow.
    static constexpr uint64_t kWidestSpacing = 256;

    explicit Snapshots(const Playhead& first);

    // Keeps a copy if the playhead, which is past all the others, is at a frame that is due one.
    void offer(const Playhead& playhead);
    // Brings the snapshot at the playhead's cycle, if there is one, up to date with an edit.
    void amend(const Playhead& playhead);

    const Playhead& first() const { return all_.front(); }
    // The latest that is no later than this, or else the first.
    const Playhead& at_or_before(uint64_t cycle) const;

    void forget_after(uint64_t cycle);
    // Frees memory: by spacing out the older half or, once that is sparse, by dropping the oldest
    // eighth. Returns false if there is nothing left to free.
    bool shrink();
    size_t bytes() const { return all_.size() * bytes_each_; }

private:
    std::deque<Playhead> all_;
    size_t bytes_each_;
};

}  // namespace ringside
