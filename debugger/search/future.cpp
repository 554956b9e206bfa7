#include "search/future.h"

#include <utility>

#include "history/replayer.h"

namespace ringside {

Future::Future(Console start, const Movie& movie, Sync chosen_sync)
    : Playhead{std::move(start)},
      recording(std::make_shared<const Recording>(Recording::of(movie, frame()))),
      sync(chosen_sync) {}

Future::Future(Playhead start, Recording to_come, Sync chosen_sync)
    : Playhead(std::move(start)),
      recording(std::make_shared<const Recording>(std::move(to_come))),
      sync(chosen_sync) {}

void Future::step(uint8_t buttons, Observer* observer) {
    replay_frame(*this, *recording, {.observer = observer, .sync = sync}, {buttons});
}

void Future::run_to(uint64_t end_frame, const Search& search) {
    while (frame() < end_frame) {
        search.throw_if_cancelled();
        step();
    }
}

void Future::let_go() { recording = std::make_shared<const Recording>(); }

}  // namespace ringside
