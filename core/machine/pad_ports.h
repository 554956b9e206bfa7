// The two standard pads: a shift register each, loaded while bit 0 of $4016 is set.
#pragma once

#include <span>

#include "ringside/console.h"
#include "state/archive.h"

namespace ringside {

class PadPorts {
public:
    // The pin follows the register only as a get cycle ends, so a one-cycle pulse on a put cycle is
    // lost ("Controller Strobing").
    void write(uint8_t value, Cycle cycle) {
        const bool high = (value & 1) != 0;
        if (high && !strobing_) strobe_from_ = get_cycle_from(cycle);
        if (!high && strobing_ && strobe_from_ < cycle) {
            if (!by_strobe.empty()) held = strobes < by_strobe.size() ? by_strobe[strobes] : Pads{};
            shifters_ = held;
            strobes++;
        }
        strobing_ = high;
    }

    // Reads in consecutive cycles are one long pulse to the pad ("Controller Clocking").
    uint8_t read(int port, Cycle cycle) {
        was_read = true;
        if (cycle != last_read_[port] + 1) {
            bits_[port] = peek(port);
            if (!strobing_) shifters_[port] = shifters_[port] << 1 | 1;
        }
        last_read_[port] = cycle;
        return bits_[port];
    }
    uint8_t peek(int port) const { return (strobing_ ? held : shifters_)[port] >> 7; }

    void fields(StateArchive& archive) {
        archive(held, strobes, was_read, shifters_, bits_, strobing_);
        archive.moment(strobe_from_);
        for (Cycle& cycle : last_read_) archive.moment(cycle);
    }

    Pads held{};
    uint64_t strobes = 0;
    bool was_read = false;  // in this frame
    std::span<const Pads> by_strobe;

private:
    Pads shifters_{};
    std::array<uint8_t, 2> bits_{};
    bool strobing_ = false;
    Cycle strobe_from_ = 0;
    std::array<Cycle, 2> last_read_ = {-kNever, -kNever};
};

}  // namespace ringside
