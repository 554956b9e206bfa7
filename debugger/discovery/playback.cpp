#include "discovery/playback.h"

#include <utility>

namespace ringside::discovery {

Playback Playback::of(const Console& start, formats::Movie movie, uint64_t frames) {
    return {start, frames, [input = std::move(movie)](Console& console, const RunOptions& options) {
                formats::play_frame(console, input, options);
            }};
}

void Playback::watch(Observer& observer, const Progress& progress,
                     const std::function<bool(const Console&)>& is_done) const {
    Console console = start;
    for (uint64_t frame = 0; frame < frames; ++frame) {
        if (progress) progress(static_cast<float>(frame) / static_cast<float>(frames));
        play_frame(console, {.observer = &observer});
        if (is_done && is_done(console)) return;
    }
}

Progress part_of(const Progress& whole, float first, float last) {
    return [=](float share) {
        if (whole) whole(first + (last - first) * share);
    };
}

}  // namespace ringside::discovery
