#include "search/future.h"

#include <utility>

#include "history/replayer.h"

namespace ringside::search {

Future::Future(Console start, const formats::Movie& movie, Sync chosen_sync)
    : history::Playhead{std::move(start)},
      recording(std::make_shared<const history::Recording>(history::Recording::of(movie, frame()))),
      sync(chosen_sync) {}

Future::Future(history::Playhead start, history::Recording to_come, Sync chosen_sync)
    : history::Playhead(std::move(start)),
      recording(std::make_shared<const history::Recording>(std::move(to_come))),
      sync(chosen_sync) {}

void Future::step(uint8_t buttons, Observer* observer) {
    if (before_frame) buttons |= before_frame(console);
    history::replay_frame(*this, *recording, {.observer = observer, .sync = sync}, {buttons});
}

void Future::run_to(uint64_t end_frame, const Search& search) {
    while (frame() < end_frame) {
        search.throw_if_cancelled();
        step();
    }
}

void Future::let_go() { recording = std::make_shared<const history::Recording>(); }

}  // namespace ringside::search
