// A stretch of play that can be gone through again and again.
#pragma once

#include <cstdint>
#include <functional>

#include "formats/movies/movie.h"
#include "ringside/console.h"

namespace ringside::discovery {

// Is told the share of the work that is done, from 0 to 1, many times a second. To cancel, throw.
using Progress = std::function<void(float)>;

struct Playback {
    static Playback of(const Console& start, formats::Movie movie, uint64_t frames);

    // Plays a copy of the start, until the end or until `is_done`. That is asked after each frame.
    void watch(Observer& observer, const Progress& progress,
               const std::function<bool(const Console&)>& is_done = {}) const;

    Console start;
    uint64_t frames = 0;
    // Gives the console its input and runs one frame. It must do the same each time through.
    std::function<void(Console&, const RunOptions&)> play_frame;
};

// Reports its own 0 to 1 as the stretch from `first` to `last` of the whole.
Progress part_of(const Progress& whole, float first, float last);

}  // namespace ringside::discovery
