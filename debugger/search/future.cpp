#include "search/future.h"

#include <utility>

namespace ringside {

uint8_t Press::buttons_in(uint64_t some_frame) const {
    return some_frame >= frame && some_frame < end() ? move->pads[some_frame - frame] : 0;
}

Future::Future(Console start, Movie movie, Sync chosen_sync)
    : console(std::move(start)),
      input(std::make_shared<const Movie>(std::move(movie))),
      sync(chosen_sync) {}

void Future::step(uint8_t buttons, Observer* observer) {
    const RunOptions options{.observer = observer, .sync = sync};
    begin_frame(console, *input);
    if (buttons == 0) {
        resume_frame(console, *input, options);
        return;
    }
    // A replay of strobes gives the whole frame the pads of its next strobe.
    const bool is_by_strobe = console.strobes() < input->strobes.size();
    Pads pads = is_by_strobe ? input->strobes[console.strobes()] : console.pads();
    pads[0] |= buttons;
    console.set_pads(pads);
    console.run_frame(options);
}

void Future::run_to(uint64_t end_frame, const Search& search) {
    while (frame() < end_frame) {
        search.throw_if_cancelled();
        step();
    }
}

}  // namespace ringside
