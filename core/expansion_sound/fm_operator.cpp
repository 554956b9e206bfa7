#include "expansion_sound/fm_operator.h"

#include <algorithm>
#include <array>
#include <numbers>

#include "state/archive.h"

namespace ringside {

namespace {

// The chip's two tables. They are worked out while compiling, with plain arithmetic, so that no
// library's rounding can change them.
constexpr double power_of_two(double exponent) {
    double sum = 0;
    double term = 1;
    for (int n = 1; n < 20; n++) {
        sum += term;
        term *= exponent * std::numbers::ln2 / n;
    }
    return sum;
}

constexpr double sine(double angle) {
    double sum = 0;
    double term = angle;
    for (int n = 2; n < 24; n += 2) {
        sum += term;
        term *= -angle * angle / (n * (n + 1));
    }
    return sum;
}

// -log2 of a quarter wave, in 256ths. Each squaring of a number gives one more bit of its
// logarithm.
constexpr auto kLogSine = [] {
    std::array<uint16_t, 256> table{};
    for (int index = 0; index < 256; index++) {
        double rest = 1 / sine((index + 0.5) * std::numbers::pi / 512);
        int logarithm = 0;
        for (; rest >= 2; rest /= 2) logarithm++;
        for (int bit = 0; bit < 9; bit++) {
            rest *= rest;
            logarithm = logarithm * 2 + (rest >= 2 ? 1 : 0);
            if (rest >= 2) rest /= 2;
        }
        table[index] = (logarithm + 1) / 2;
    }
    return table;
}();
static_assert(kLogSine[0] == 2137 && kLogSine[1] == 1731 && kLogSine[255] == 0);

constexpr auto kPowers = [] {
    std::array<uint16_t, 256> table{};
    for (int index = 0; index < 256; index++) {
        table[index] = (static_cast<int>(2048 * power_of_two((255 - index) / 256.0)) + 1) / 2;
    }
    return table;
}();
static_assert(kPowers[0] == 2042 && kPowers[255] == 1024);

// High notes are softer by up to 6 dB an octave.
int key_attenuation(const FmSettings& settings) {
    static constexpr std::array kInTopOctave = {0,  48,  64,  74,  80,  86,  90,  94,
                                                96, 100, 102, 104, 106, 108, 110, 112};
    if (settings.level_scaling == 0) return 0;
    const int full = kInTopOctave[settings.pitch >> 5] - 16 * (7 - settings.octave);
    return std::max(full, 0) >> (3 - settings.level_scaling);
}

// Each rate is twice as fast as the one four below it. Those between take 5, 6 or 7 of every eight
// chances to step, in place of 4.
bool takes_chance(int rate, uint32_t chance) {
    static constexpr std::array kPatterns = {0b10101010, 0b10111010, 0b11101110, 0b11111110};
    return (kPatterns[rate % 4] >> chance % 8 & 1) != 0;
}

// The fastest rates step on every sample, and double their step for some quarters of the time.
int doubling(int rate, uint32_t clock) {
    return static_cast<int>(clock / 4 % 4) < rate % 4 ? 1 : 0;
}

int decay_step(int rate, uint32_t clock) {
    if (rate >= 60) return 2;
    if (rate >= 56) return 1 + doubling(rate, clock);
    const int shift = 13 - rate / 4;
    return clock % (1U << shift) == 0 && takes_chance(rate, clock >> shift) ? 1 : 0;
}

// An attack closes a share of what is left, in bursts of four samples.
int attack_step(int rate, uint32_t clock, int envelope) {
    if (rate >= 60) return envelope;
    if (rate >= 48) return (envelope >> (16 - rate / 4 - doubling(rate, clock))) + 1;
    const int shift = 13 - rate / 4;
    return clock % (1U << shift) < 4 && takes_chance(rate, clock >> shift) ? envelope / 16 + 1 : 0;
}

}  // namespace

void FmOperator::start() {
    stage_ = Stage::Attack;
    phase_ = 0;
}

int FmOperator::stage_rate(const FmSettings& settings) const {
    constexpr int kDampRate = 12;
    switch (stage_) {
        case Stage::Damp: return kDampRate;
        case Stage::Attack: return settings.attack;
        case Stage::Decay: return settings.decay;
        case Stage::Sustain: return settings.sustain_rate;
        default: return settings.release;
    }
}

void FmOperator::step_envelope(const FmSettings& settings, uint32_t clock) {
    if (stage_ == Stage::Attack && envelope_ == 0) stage_ = Stage::Decay;
    if (stage_ == Stage::Decay && envelope_ / 8 == settings.sustain_level) stage_ = Stage::Sustain;
    const int coarse_rate = stage_rate(settings);
    if (coarse_rate == 0) return;
    const int key = settings.octave * 2 + (settings.pitch >> 8);
    const int rate = coarse_rate * 4 + (settings.scales_rates ? key : key / 4);
    if (stage_ == Stage::Attack) {
        envelope_ -= attack_step(rate, clock, envelope_);
    } else {
        envelope_ = is_inaudible() ? kSilent : envelope_ + decay_step(rate, clock);
    }
}

void FmOperator::step_phase(const FmSettings& settings, int vibrato) {
    static constexpr std::array kHalves = {1,  2,  4,  6,  8,  10, 12, 14,
                                           16, 18, 20, 20, 24, 24, 30, 30};
    static constexpr std::array kSwing = {0, 1, 2, 1, 0, -1, -2, -1};
    const int bend = settings.has_vibrato ? (settings.pitch >> 6) * kSwing[vibrato] / 2 : 0;
    phase_ += ((settings.pitch * 2 + bend) * kHalves[settings.multiple] << settings.octave) / 4;
    phase_ %= 1 << 19;
}

int FmOperator::output(const FmSettings& settings, int envelope, int tremolo, int shift) const {
    const int position = static_cast<int>(phase_ >> 9) + shift;
    const bool is_negative = (position & 512) != 0;
    if (envelope >= kSilent - 3 || (is_negative && settings.is_rectified)) return 0;
    const int attenuation = envelope + settings.level + key_attenuation(settings) +
                            (settings.has_tremolo ? tremolo : 0);
    const int logarithm = kLogSine[((position & 256) != 0 ? ~position : position) & 255] +
                          std::min(attenuation, kSilent) * 16;
    const int height = kPowers[logarithm & 255] >> (logarithm >> 8);
    return is_negative ? -height : height;
}

void FmOperator::fields(StateArchive& archive) {
    archive(phase_);
    archive.up_to(stage_, static_cast<int>(Stage::Release));
    archive.up_to(envelope_, kSilent);
}

}  // namespace ringside
