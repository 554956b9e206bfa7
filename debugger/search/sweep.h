// Tries many presses, each in a fork of one future. Forks that come to the same state run as one.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>

#include "search/future.h"
#include "search/search.h"

namespace ringside::search {

struct Trial {
    Press press;
    uint64_t end = 0;  // the Console::frame() at which it is judged; later than the press
};

// Its functions are called from many threads, with indexes into the trials.
struct Judge {
    // Called once for each trial, unless it has stopped being wanted.
    std::function<void(size_t, const Console&)> finish;
    // Asked after each frame: true finishes a trial early.
    std::function<bool(const Console&)> is_decided{};
    std::function<bool(size_t)> is_wanted{};
};

// The trials must be in order of frame, and none may come before the future's frame. It is left
// at or before the last of them. Advances the search by one step a trial.
// Returns the number of frames that it ran for the trials.
uint64_t sweep(Future& future, std::span<const Trial> trials, const Judge& judge, Search& search);

}  // namespace ringside::search
