// The APU's five channels, and then the cart's own, in a musician's terms.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "ringside/console.h"

namespace ringside::machine {

struct Voice : ChannelView {
    bool is_sounding() const { return active && volume > 0; }
    // "A4, 440 Hz, 25% duty"
    std::string text() const;

    std::string_view name{};
    double hertz = 0;           // the pitch of a tone, or else the rate of steps
    std::string note{};         // "A4", for a tone that can be heard
    std::string timbre{};       // "25% duty"
    bool is_expansion = false;  // then it has no period, count or output
};

std::vector<Voice> channels_of(const Console& console);

}  // namespace ringside::machine
