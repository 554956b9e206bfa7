// The parts that the APU's channels have in common.
#pragma once

#include <array>
#include <cstdint>

#include "machine/timing.h"
#include "state/archive.h"

namespace ringside {

// A channel's divider, kept as the moment of its next step so that waiting costs nothing.
struct Timer {
    Cycle next = 0;

    // Passes every step before `end` and returns how many there were.
    int skip_to(Cycle end, int period) {
        if (next >= end) return 0;
        const uint32_t steps = static_cast<uint32_t>(end - 1 - next) / period + 1;
        next += static_cast<Cycle>(steps) * period;
        return static_cast<int>(steps);
    }

    void fields(StateArchive& archive, Cycle now) { archive.in_range(next, now, now + 4096); }
};

// Silences a channel after a number of half frames.
struct LengthCounter {
    uint8_t count = 0;
    bool enabled = false;
    bool halted = false;

    void load(uint8_t value) {
        static constexpr std::array<uint8_t, 32> kLengths = {
            10, 254, 20, 2,  40, 4,  80, 6,  160, 8,  60, 10, 14, 12, 26, 14,
            12, 16,  24, 18, 48, 20, 96, 22, 192, 24, 72, 26, 16, 28, 32, 30};
        if (enabled) count = kLengths[value >> 3];
    }
    void enable(bool on) {
        enabled = on;
        if (!on) count = 0;
    }
    void clock() {
        if (count != 0 && !halted) count--;
    }

    void fields(StateArchive& archive) { archive(count, enabled, halted); }
};

// A constant volume, or one that falls from 15 by quarter frames.
struct Envelope {
    uint8_t control = 0;  // bit 5 loop, bit 4 constant, bits 0-3 volume or period
    uint8_t divider = 0;
    uint8_t decay = 0;
    bool restart = false;

    int volume() const { return (control & 0x10) != 0 ? control & 15 : decay; }

    void clock() {
        if (!restart && divider != 0) {
            divider--;
            return;
        }
        divider = control & 15;
        if (restart || (decay == 0 && (control & 0x20) != 0)) {
            decay = 15;
        } else if (decay != 0) {
            decay--;
        }
        restart = false;
    }

    void fields(StateArchive& archive) {
        archive(control, divider, restart);
        archive.up_to(decay, 15);
    }
};

}  // namespace ringside
