// The noise channel: a 15-bit shift register with feedback, which runs even while it is silent.
#pragma once

#include <algorithm>

#include "apu/units.h"

namespace ringside {

class Noise {
public:
    explicit Noise(Timing timing) : pal_(timing.is_pal()) {}

    void write(int index, uint8_t value) {
        if (index == 0) {
            envelope.control = value;
            length.halted = (value & 0x20) != 0;
        } else if (index == 2) {
            control_ = value;
        } else if (index == 3) {
            length.load(value);
            envelope.restart = true;
        }
    }

    int period() const {
        static constexpr std::array<std::array<uint16_t, 16>, 2> kPeriods = {{
            {4, 8, 16, 32, 64, 96, 128, 160, 202, 254, 380, 508, 762, 1016, 2034, 4068},
            {4, 8, 14, 30, 60, 88, 118, 148, 188, 236, 354, 472, 708, 944, 1890, 3778},
        }};
        return kPeriods[pal_ ? 1 : 0][control_ & 15];
    }
    bool is_short() const { return (control_ & 0x80) != 0; }
    int volume() const { return length.count == 0 ? 0 : envelope.volume(); }
    bool is_high() const { return (shifter_ & 1) == 0; }

    void step() {
        timer.next += period();
        shift(1);
    }
    void skip_to(Cycle end) {
        // Feedback takes this many steps to reach the tap, so as many can be made at once.
        const int stride = 15 - tap();
        for (int steps = timer.skip_to(end, period()); steps > 0; steps -= stride) {
            shift(std::min(steps, stride));
        }
    }

    void fields(StateArchive& archive, Cycle now) {
        timer.fields(archive, now);
        length.fields(archive);
        envelope.fields(archive);
        archive(control_);
        archive.up_to(shifter_, 0x7FFF);
    }

    Timer timer;
    LengthCounter length;
    Envelope envelope;

private:
    int tap() const { return is_short() ? 6 : 1; }
    void shift(int steps) {
        const unsigned feedback = shifter_ ^ shifter_ >> tap();
        shifter_ = (shifter_ >> steps | feedback << (15 - steps)) & 0x7FFF;
    }

    bool pal_;
    uint8_t control_ = 0;
    uint16_t shifter_ = 1;
};

}  // namespace ringside
