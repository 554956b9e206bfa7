// A pulse channel: an eight-step wave with an envelope and a pitch sweep.
#pragma once

#include "apu/units.h"

namespace ringside {

class Pulse {
public:
    // The first channel negates its sweep in ones' complement. The MMC5's channels have no sweep.
    enum class Sweep : uint8_t { OnesComplement, TwosComplement, None };

    explicit Pulse(Sweep kind) : kind_(kind) {}

    void write(int index, uint8_t value) {
        switch (index) {
            case 0:
                envelope.control = value;
                length.halted = (value & 0x20) != 0;
                break;
            case 1:
                sweep_ = value;
                sweep_reload_ = true;
                break;
            case 2: divider_ = (divider_ & 0x700) | value; break;
            default:
                divider_ = (divider_ & 0xFF) | (value & 7) << 8;
                length.load(value);
                envelope.restart = true;
                phase_ = 0;
        }
    }

    void clock_sweep() {
        const bool active = (sweep_ & 0x80) != 0 && (sweep_ & 7) != 0;
        if (sweep_wait_ == 0 && active && !is_out_of_range()) divider_ = sweep_target();
        sweep_wait_ = sweep_wait_ == 0 || sweep_reload_ ? sweep_ >> 4 & 7 : sweep_wait_ - 1;
        sweep_reload_ = false;
    }

    int period() const { return (divider_ + 1) * 2; }
    int duty() const { return envelope.control >> 6; }
    int volume() const { return length.count == 0 || is_out_of_range() ? 0 : envelope.volume(); }
    bool is_high() const {
        static constexpr std::array<uint8_t, 4> kWaves = {0x02, 0x06, 0x1E, 0xF9};
        return (kWaves[duty()] >> phase_ & 1) != 0;
    }
    int output() const { return is_high() ? volume() : 0; }

    void step() {
        timer.next += period();
        phase_ = (phase_ + 1) & 7;
    }
    void skip_to(Cycle end) { phase_ = (phase_ + timer.skip_to(end, period())) & 7; }

    void fields(StateArchive& archive, Cycle now) {
        timer.fields(archive, now);
        length.fields(archive);
        envelope.fields(archive);
        archive.up_to(divider_, 0x7FF);
        archive.up_to(phase_, 7);
        archive(sweep_, sweep_wait_, sweep_reload_);
    }

    Timer timer;
    LengthCounter length;
    Envelope envelope;

private:
    int sweep_target() const {
        const int change = divider_ >> (sweep_ & 7);
        if ((sweep_ & 8) == 0) return divider_ + change;
        return divider_ - change - (kind_ == Sweep::OnesComplement ? 1 : 0);
    }
    // The sweep's adder mutes the channel on overflow even while the sweep is off.
    bool is_out_of_range() const {
        return kind_ != Sweep::None && (divider_ < 8 || sweep_target() > 0x7FF);
    }

    Sweep kind_;
    uint16_t divider_ = 0;
    uint8_t phase_ = 0;
    uint8_t sweep_ = 0;
    uint8_t sweep_wait_ = 0;
    bool sweep_reload_ = false;
};

}  // namespace ringside
