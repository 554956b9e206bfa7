// The triangle channel: a 32-step wave that stops where it is when either counter runs out.
#pragma once

#include "apu/units.h"

namespace ringside {

class Triangle {
public:
    void write(int index, uint8_t value) {
        if (index == 0) {
            control_ = value;
            length.halted = (value & 0x80) != 0;
        } else if (index == 2) {
            divider_ = (divider_ & 0x700) | value;
        } else if (index == 3) {
            divider_ = (divider_ & 0xFF) | (value & 7) << 8;
            length.load(value);
            linear_reload_ = true;
        }
    }

    void clock_linear_counter() {
        if (linear_reload_) {
            linear_ = control_ & 0x7F;
        } else if (linear_ != 0) {
            linear_--;
        }
        if ((control_ & 0x80) == 0) linear_reload_ = false;
    }

    int period() const { return divider_ + 1; }
    bool is_running() const { return linear_ != 0 && length.count != 0; }
    // Games silence the channel by sending it above 27 kHz, where only its average is heard.
    bool is_ultrasonic() const { return is_running() && divider_ < 2; }
    int output() const { return phase_ < 16 ? 15 - phase_ : phase_ - 16; }

    void step() {
        timer.next += period();
        phase_ = (phase_ + 1) & 31;
    }
    void skip_to(Cycle end) {
        const int steps = timer.skip_to(end, period());
        if (is_running()) phase_ = (phase_ + steps) & 31;
    }

    void fields(StateArchive& archive, Cycle now) {
        timer.fields(archive, now);
        length.fields(archive);
        archive.up_to(divider_, 0x7FF);
        archive.up_to(phase_, 31);
        archive(control_, linear_, linear_reload_);
    }

    Timer timer;
    LengthCounter length;

private:
    uint16_t divider_ = 0;
    uint8_t phase_ = 0;
    uint8_t control_ = 0;
    uint8_t linear_ = 0;
    bool linear_reload_ = false;
};

}  // namespace ringside
