// Something that a search tries with pad 1.
#pragma once

#include <cstdint>

#include "formats/movies/button_sequence.h"

namespace ringside::search {

// A sequence of buttons, begun in a Console::frame(). They are added to those of the input.
struct Press {
    uint8_t buttons_in(uint64_t some_frame) const {
        return some_frame >= frame && some_frame < end() ? move->pads[some_frame - frame] : 0;
    }
    uint64_t end() const { return frame + move->pads.size(); }

    uint64_t frame = 0;
    const formats::ButtonSequence* move = nullptr;
};

}  // namespace ringside::search
