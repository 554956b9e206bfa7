// A place in a run, and a console that stands at one.
#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <tuple>

#include "ringside/console.h"

namespace ringside::history {

// A gap between two instructions. Edits take no time, so their count tells apart the points that
// share a cycle.
struct Point {
    // The first frame whose input has not been applied.
    uint64_t open_frame() const { return frame + (in_frame ? 1 : 0); }

    auto operator<=>(const Point& other) const {
        return std::tie(cycle, edits) <=> std::tie(other.cycle, other.edits);
    }
    bool operator==(const Point& other) const { return std::is_eq(*this <=> other); }

    uint64_t cycle = 0;
    size_t edits = 0;
    uint64_t frame = 0;
    bool in_frame = false;
};

struct Playhead {
    Point point() const { return {console.cycle(), edits, console.frame(), in_frame}; }

    Console console;
    bool in_frame = false;  // the input of its frame has been applied
    size_t edits = 0;       // how many of the recording's it has had
};

}  // namespace ringside::history
