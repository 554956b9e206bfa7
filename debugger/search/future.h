// One way that a run can go on: a console between two frames, and the input that awaits it.
// A copy is a fork.
#pragma once

#include <cstdint>
#include <memory>

#include "formats/movies/movie.h"
#include "ringside/console.h"
#include "scripts/profile/combat.h"
#include "search/search.h"

namespace ringside {

// A move, begun in a Console::frame(). Its buttons are added to those of the input.
struct Press {
    uint8_t buttons_in(uint64_t some_frame) const;
    uint64_t end() const { return frame + move->pads.size(); }

    uint64_t frame = 0;
    const Move* move = nullptr;
};

struct Future {
    Future(Console start, Movie movie, Sync chosen_sync = Sync::Lazy);

    uint64_t frame() const { return console.frame(); }
    // Runs one frame, with no pixels or sound, holding these buttons too on pad 1.
    void step(uint8_t buttons = 0, Observer* observer = nullptr);
    void run_to(uint64_t end_frame, const Search& search);

    Console console;
    std::shared_ptr<const Movie> input;
    Sync sync;
};

}  // namespace ringside
