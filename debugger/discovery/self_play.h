// Presses buttons with no knowledge of the game. For each second or so it tries a few inputs on
// copies of the console, and keeps the one that reaches the code and data least reached so far.
#pragma once

#include <cstdint>

#include "discovery/playback.h"

namespace ringside::discovery {

// The same console always gives the same movie.
formats::Movie play_by_itself(const Console& start, uint64_t frames, const Progress& progress = {});

}  // namespace ringside::discovery
