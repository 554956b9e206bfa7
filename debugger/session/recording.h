// Everything that has reached a console from outside: its input, and the edits made by hand.
// Any earlier copy of the console, advanced through the recording, repeats the run exactly.
#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "formats/movies/movie.h"
#include "ringside/console.h"
#include "scripts/trace/tracer.h"

namespace ringside {

// A console at a gap between two instructions.
struct Playhead {
    Console console;
    bool in_frame = false;  // the input of its frame has been applied
    TraceState trace{};     // kept up by runs that have a RunObserver
};

class Recording {
public:
    using Edit = std::function<void(Console&)>;

    // Runs to the end of the frame, the observer's stop or the cycle limit. A stop at the very end
    // of a frame also finishes the frame, so that one cycle names one state.
    RunEnd advance(Playhead& playhead, RunOptions options) const;

    // The movie takes over from the first frame that the playhead has not begun.
    void play(const Movie& movie, const Playhead& from);
    // Whether there is input for the frame that the console is about to begin.
    bool has_input(const Console& console) const;
    // Gives that frame these pads, unless it has input.
    void fill(const Console& console, const Pads& pads);
    void press(ConsoleSwitch pressed, const Playhead& before, const Pads& pads);
    // Edits take effect on arriving at their cycle, and are added in order.
    void add(uint64_t cycle, Edit edit);

    void forget_input_after(const Playhead& playhead);
    // Returns whether there were any.
    bool forget_edits_after(uint64_t cycle);
    void forget_edits_before(uint64_t cycle);

    // A movie that goes by strobes has no pads for a frame until that frame has run.
    void note_pads(uint64_t frame, const Pads& pads);
    Pads pads_in(uint64_t frame) const;
    void count_rerecord() { movie_.rerecords++; }
    // The input before this frame, frame by frame.
    Movie up_to(uint64_t frame) const;
    size_t bytes() const;

private:
    struct TimedEdit {
        uint64_t cycle;
        Edit apply;
    };

    void begin(Playhead& playhead, Observer* observer) const;
    bool is_by_strobe(uint64_t frame) const;
    void end_strobes_at(uint64_t frame);

    Movie movie_;
    std::vector<TimedEdit> edits_;
    std::vector<Pads> noted_pads_;
    uint64_t first_strobe_frame_ = 0;
    uint64_t end_strobe_frame_ = 0;
};

}  // namespace ringside
