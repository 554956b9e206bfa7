// Time, counted from power-on in CPU cycles and in PPU dots.
//
// A console powers on with the two clocks in one of four alignments. Ours is always the one in
// which a bus access begins together with a dot, and ends two dots later.
#pragma once

#include <cstdint>

#include "ringside/rom.h"

namespace ringside {

using Cycle = int64_t;
using Dot = int64_t;

// Far enough off to mean "never", near enough to do arithmetic on.
inline constexpr int64_t kNever = int64_t{1} << 58;

inline constexpr int kDotsPerLine = 341;
inline constexpr int kVisibleLines = 240;

// The APU runs at half the CPU's rate. DMA reads in one half of its cycle and writes in the other.
constexpr bool is_get_cycle(Cycle cycle) { return (cycle & 1) == 0; }
constexpr Cycle get_cycle_from(Cycle cycle) { return cycle + (cycle & 1); }

struct Timing {
    Region region = Region::Ntsc;

    constexpr bool is_pal() const { return region == Region::Pal; }
    constexpr int vblank_line() const { return region == Region::Dendy ? 291 : 241; }
    constexpr int prerender_line() const { return region == Region::Ntsc ? 261 : 311; }
    constexpr bool skips_a_dot() const { return region == Region::Ntsc; }

    constexpr Dot dots_before(Cycle cycle) const { return is_pal() ? cycle * 16 / 5 : cycle * 3; }
    // The first cycle that begins at or after the dot.
    constexpr Cycle cycle_from(Dot dot) const {
        return is_pal() ? (dot * 5 + 15) / 16 : (dot + 2) / 3;
    }

    constexpr double cycles_per_second() const {
        if (region == Region::Ntsc) return 236.25e6 / 11 / 12;
        return 26'601'712.5 / (is_pal() ? 16 : 15);
    }
    constexpr double frames_per_second() const {
        const double dots = kDotsPerLine * (prerender_line() + 1) - (skips_a_dot() ? 0.5 : 0);
        return cycles_per_second() * (is_pal() ? 3.2 : 3) / dots;
    }
};

}  // namespace ringside
