// The second time through the run: finds what tells a loop's scripts apart. Of X, Y and every byte
// of RAM, it is the one that sorts the fetches into the most orderly streams.
#pragma once

#include <vector>

#include "discovery/playback.h"
#include "discovery/watching/fetch_loop.h"

namespace ringside::discovery {

// Sets each loop's `instance`, and drops the loops that are no stream however they are sorted.
void find_instances(const Playback& playback, std::vector<FetchLoop>& loops,
                    const Progress& progress);

}  // namespace ringside::discovery
