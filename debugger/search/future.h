// One way that a run can go on: a console between two frames, and the recording that awaits it. It
// is a branch too light to be kept, and a copy is a fork.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>

#include "history/playhead.h"
#include "history/recording.h"
#include "search/press.h"
#include "search/search.h"

namespace ringside::search {

struct Future : history::Playhead {
    Future(Console start, const formats::Movie& movie, Sync chosen_sync = Sync::Lazy);
    Future(history::Playhead start, history::Recording to_come, Sync chosen_sync = Sync::Lazy);

    uint64_t frame() const { return console.frame(); }
    // Runs one frame, with no pixels or sound, holding these buttons too on pad 1.
    void step(uint8_t buttons = 0, Observer* observer = nullptr);
    void run_to(uint64_t end_frame, const Search& search);
    // Nothing more reaches the console but what step() adds.
    void let_go();

    std::shared_ptr<const history::Recording> recording;
    Sync sync;
    // If set, it may change the console before each frame, and gives more buttons to hold.
    std::function<uint8_t(Console&)> before_frame{};
};

}  // namespace ringside::search
