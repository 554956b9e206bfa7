// One operator of the VRC7's FM synthesis: a sine wave under an envelope. The chip multiplies by
// adding logarithms, so all levels are attenuations, in steps of 0.375 dB.
#pragma once

#include <cstdint>

namespace ringside {

class StateArchive;

// What an instrument and a channel's registers ask of an operator.
struct FmSettings {
    int pitch = 0;  // 9 bits
    int octave = 0;
    int multiple = 0;  // 4 bits, as each rate has
    int level = 0;
    int level_scaling = 0;
    int attack = 0;
    int decay = 0;
    int sustain_level = 0;
    int sustain_rate = 0;
    int release = 0;
    bool scales_rates = false;
    bool has_tremolo = false;
    bool has_vibrato = false;
    bool is_rectified = false;
};

class FmOperator {
public:
    static constexpr int kSilent = 127;

    // A note first fades out what is left of the last, and then start() begins its attack.
    void press() { stage_ = Stage::Damp; }
    bool is_damped() const { return stage_ == Stage::Damp && is_inaudible(); }
    void start();
    void release() { stage_ = Stage::Release; }
    bool is_finished() const { return stage_ == Stage::Release && envelope_ == kSilent; }

    // Each once a sample. `clock` counts samples; `vibrato` is one of eight steps.
    void step_envelope(const FmSettings& settings, uint32_t clock);
    void step_phase(const FmSettings& settings, int vibrato);
    void hold_phase() { phase_ = 0; }

    int envelope() const { return envelope_; }
    // About -2048 to 2048. `shift` is in 1,024ths of a wave.
    int output(const FmSettings& settings, int envelope, int tremolo, int shift) const;
    void fields(StateArchive& archive);

private:
    enum class Stage : uint8_t { Damp, Attack, Decay, Sustain, Release };

    bool is_inaudible() const { return envelope_ >= kSilent - 3; }
    int stage_rate(const FmSettings& settings) const;

    uint32_t phase_ = 0;  // 19 bits
    Stage stage_ = Stage::Release;
    uint8_t envelope_ = kSilent;
};

}  // namespace ringside
