// The Sunsoft 5B's sound, a YM2149F: three squares that share a noise and an envelope, each into a
// logarithmic DAC. No header tells it from an FME-7, so it sleeps until it is first written.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "apu/units.h"
#include "ringside/views.h"

namespace ringside {

class Mixer;

class Sunsoft5bSound {
public:
    explicit Sunsoft5bSound(Cycle now) : now_(now) {}

    void select(uint8_t value) { selected_ = value; }
    void write(uint8_t value);
    void run_to(Cycle end, Mixer* mixer) {
        if (end <= now_) return;
        if (is_awake_) run_generators(end, mixer);
        now_ = end;
    }
    std::vector<ExpansionChannelView> channels(double cpu_hertz) const;
    void fields(StateArchive& archive);

private:
    enum Generator : uint8_t { kNoise = 3, kEnvelope, kGenerators };  // after the three tones

    bool has_tone(int channel) const { return (registers_[7] >> channel & 1) == 0; }
    bool has_noise(int channel) const { return (registers_[7] >> channel & 8) == 0; }
    bool has_envelope(int channel) const { return (registers_[8 + channel] & 0x10) != 0; }
    bool does_envelope_repeat() const { return (registers_[13] & 9) == 8; }
    int period_of(int generator) const;  // in cycles
    int envelope_level() const;
    int level_of(int channel) const;  // 0-31

    void skip(int generator, Cycle end);
    void run_generators(Cycle end, Mixer* mixer);
    void play_to(Cycle end, Mixer& mixer);

    Cycle now_;
    bool is_awake_ = false;
    uint8_t selected_ = 0;
    std::array<uint8_t, 16> registers_{};
    std::array<Timer, kGenerators> timers_{};
    uint8_t tones_ = 0;          // a bit for each
    uint8_t envelope_step_ = 0;  // of two ramps
    uint32_t noise_ = 1;
};

}  // namespace ringside
