// Mixing that the APU shares with boards that copy its pulse channels.
#pragma once

#include <array>

#include "apu/pulse.h"
#include "output/mixer.h"

namespace ringside {

// Plays two pulses from `start` to `end` on top of a constant `offset`. A pulse at volume 0 is not
// stepped, so call skip_to(end) on both afterwards.
void mix_pulse_pair(std::array<Pulse, 2>& pulses, std::array<int, 2> volumes, Cycle start,
                    Cycle end, Mixer& mixer, Pin pin, int offset = 0);

}  // namespace ringside
