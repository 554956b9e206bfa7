#include "expansion_sound/sunsoft5b_sound.h"

#include <algorithm>

#include "output/mixer.h"

namespace ringside {

namespace {

constexpr int k5bTickCycles = 16;

// Steps of 1.5 dB. Level 25, which is volume 12, measures 1.3 dB below the APU's pulse.
constexpr auto k5bHeights = [] {
    constexpr double kStep = 1.188502;
    std::array<int, 32> heights{};
    double height = Mixer::kLoudestPulse * 0.861 * 2.818383;
    for (int level = 31; level > 1; level--, height /= kStep)
        heights[level] = static_cast<int>(height);
    return heights;
}();

}  // namespace

int Sunsoft5bSound::period_of(int generator) const {
    if (generator == kNoise) return std::max(registers_[6] & 31, 1) * 2 * k5bTickCycles;
    const int low = generator == kEnvelope ? 11 : generator * 2;
    const int mask = generator == kEnvelope ? 0xFFFF : 0xFFF;
    return std::max((registers_[low + 1] << 8 | registers_[low]) & mask, 1) * k5bTickCycles;
}

void Sunsoft5bSound::write(uint8_t value) {
    if (selected_ >= registers_.size()) return;
    const Cycle next_tick = (now_ / k5bTickCycles + 1) * k5bTickCycles;
    // A divider counts up to its period, so a new one applies to the step under way.
    for (int each = 0; each < kGenerators; each++) timers_[each].next -= period_of(each);
    registers_[selected_] = value;
    if (selected_ == 13) {
        envelope_step_ = 0;
        timers_[kEnvelope].next = next_tick - k5bTickCycles;
    }
    for (int each = 0; each < kGenerators; each++) {
        Cycle& next = timers_[each].next;
        next += period_of(each);
        if (next < now_ || !is_awake_) next = next_tick;
    }
    is_awake_ = true;
}

int Sunsoft5bSound::envelope_level() const {
    const bool continues = (registers_[13] & 8) != 0;
    const bool starts_rising = (registers_[13] & 4) != 0;
    const bool is_second_ramp = envelope_step_ >= 32;
    const bool rises = starts_rising != (is_second_ramp && (registers_[13] & 2) != 0);
    if (is_second_ramp && !does_envelope_repeat()) return continues && rises ? 31 : 0;
    return rises ? envelope_step_ % 32 : 31 - envelope_step_ % 32;
}

int Sunsoft5bSound::level_of(int channel) const {
    return has_envelope(channel) ? envelope_level() : (registers_[8 + channel] & 15) * 2 + 1;
}

void Sunsoft5bSound::skip(int generator, Cycle end) {
    if (timers_[generator].next >= end) return;
    int steps = timers_[generator].skip_to(end, period_of(generator));
    if (generator == kNoise) {
        for (; steps > 0; steps--) noise_ = noise_ >> 1 | ((noise_ ^ noise_ >> 3) & 1) << 16;
    } else if (generator == kEnvelope) {
        steps += envelope_step_;
        envelope_step_ = does_envelope_repeat() ? steps % 64 : std::min(steps, 32);
    } else {
        tones_ ^= (steps & 1) << generator;
    }
}

void Sunsoft5bSound::run_generators(Cycle end, Mixer* mixer) {
    if (mixer) play_to(end, *mixer);
    for (int each = 0; each < kGenerators; each++) skip(each, end);
}

// Only the generators that can be heard are stepped.
void Sunsoft5bSound::play_to(Cycle end, Mixer& mixer) {
    std::array<bool, kGenerators> heard{};
    for (int channel = 0; channel < 3; channel++) {
        if ((registers_[8 + channel] & 0x1F) == 0 || mixer.is_expansion_muted(channel)) continue;
        heard[channel] = has_tone(channel);
        heard[kNoise] |= has_noise(channel);
        heard[kEnvelope] |= has_envelope(channel);
    }
    for (Cycle cycle = now_; cycle < end;) {
        Cycle next = end;
        for (int each = 0; each < kGenerators; each++) {
            if (!heard[each]) continue;
            skip(each, cycle + 1);
            next = std::min(next, timers_[each].next);
        }
        int sum = 0;
        for (int channel = 0; channel < 3; channel++) {
            const bool is_low = (has_tone(channel) && (tones_ >> channel & 1) == 0) ||
                                (has_noise(channel) && (noise_ & 1) == 0);
            if (!is_low && !mixer.is_expansion_muted(channel)) sum += k5bHeights[level_of(channel)];
        }
        mixer.set_expansion_level(cycle, sum);
        cycle = next;
    }
}

std::vector<ExpansionChannelView> Sunsoft5bSound::channels(double cpu_hertz) const {
    if (!is_awake_) return {};
    std::vector<ExpansionChannelView> views = {{"5B square A"}, {"5B square B"}, {"5B square C"}};
    for (int channel = 0; channel < 3; channel++) {
        ExpansionChannelView& view = views[channel];
        const bool buzzes = has_envelope(channel) && does_envelope_repeat();
        if (has_tone(channel) || has_noise(channel) || buzzes)
            view.volume = buzzes ? 15 : level_of(channel) / 2;
        if (buzzes)
            view.hertz = cpu_hertz / period_of(kEnvelope) / ((registers_[13] & 2) != 0 ? 64 : 32);
        if (has_tone(channel)) view.hertz = cpu_hertz / period_of(channel) / 2;
        view.timbre = has_noise(channel) ? "noise" : has_envelope(channel) ? "envelope" : "";
    }
    return views;
}

void Sunsoft5bSound::fields(StateArchive& archive) {
    archive(is_awake_, selected_, registers_, tones_, noise_);
    archive.up_to(envelope_step_, 63);
    for (Timer& timer : timers_)
        archive.in_range(timer.next, is_awake_ ? now_ : 0, now_ + 0x20000 * k5bTickCycles);
}

}  // namespace ringside
