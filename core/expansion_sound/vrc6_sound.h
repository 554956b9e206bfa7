// The VRC6's sound: two pulses of sixteen steps and a sawtooth, into one linear DAC.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "apu/units.h"
#include "ringside/views.h"

namespace ringside {

class Mixer;

class Vrc6Sound {
public:
    explicit Vrc6Sound(Cycle now);

    // Channels 0-2 are at $9000, $A000 and $B000.
    void write(int channel, int index, uint8_t value);
    void run_to(Cycle end, Mixer* mixer);
    std::vector<ExpansionChannelView> channels(double cpu_hertz) const;
    void fields(StateArchive& archive);

private:
    struct Oscillator {
        bool is_enabled() const { return registers[2] >= 0x80; }
        int steps_in_wave() const { return is_saw ? 14 : 16; }
        int output() const;
        void advance(int steps);

        bool is_saw = false;
        std::array<uint8_t, 3> registers{};  // shape and volume, then the period
        uint8_t step = 0;
        uint8_t accumulator = 0;
        Timer timer{};
    };

    bool is_halted() const { return (scaling_ & 1) != 0; }
    int period_of(const Oscillator& oscillator) const;
    void skip(Oscillator& oscillator, Cycle end) const;
    void play_to(Cycle end, Mixer& mixer);

    Cycle now_;
    std::array<Oscillator, 3> oscillators_ = {{{}, {}, {.is_saw = true}}};
    uint8_t scaling_ = 0;
};

}  // namespace ringside
