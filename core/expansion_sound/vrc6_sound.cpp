#include "expansion_sound/vrc6_sound.h"

#include <algorithm>

#include "output/mixer.h"

namespace ringside {

Vrc6Sound::Vrc6Sound(Cycle now) : now_(now) {
    for (Oscillator& oscillator : oscillators_) oscillator.timer.next = now;
}

int Vrc6Sound::Oscillator::output() const {
    if (!is_enabled()) return 0;
    if (is_saw) return accumulator >> 3;
    const bool is_high = registers[0] >= 0x80 || 15 - step <= registers[0] >> 4;
    return is_high ? registers[0] & 15 : 0;
}

// The saw adds its rate on every other step, and starts again from 0 with each wave.
void Vrc6Sound::Oscillator::advance(int steps) {
    if (!is_enabled()) return;
    const int rate = is_saw ? registers[0] & 0x3F : 0;
    const int reached = step + steps;
    const int next = reached % steps_in_wave();
    accumulator = next == reached ? accumulator + rate * (next / 2 - step / 2) : rate * (next / 2);
    step = next;
}

void Vrc6Sound::write(int channel, int index, uint8_t value) {
    if (index == 3) {
        if (channel == 0) scaling_ = value;
        return;
    }
    Oscillator& oscillator = oscillators_[channel];
    oscillator.registers[index] = value;
    if (!oscillator.is_enabled()) oscillator.step = oscillator.accumulator = 0;
}

int Vrc6Sound::period_of(const Oscillator& oscillator) const {
    const int shift = (scaling_ & 4) != 0 ? 8 : (scaling_ & 2) != 0 ? 4 : 0;
    return (((oscillator.registers[2] & 15) << 8 | oscillator.registers[1]) >> shift) + 1;
}

void Vrc6Sound::skip(Oscillator& oscillator, Cycle end) const {
    oscillator.advance(oscillator.timer.skip_to(end, period_of(oscillator)));
}

void Vrc6Sound::run_to(Cycle end, Mixer* mixer) {
    if (end <= now_) return;
    if (is_halted()) {
        for (Oscillator& oscillator : oscillators_) oscillator.timer.next += end - now_;
    }
    if (mixer) play_to(end, *mixer);
    for (Oscillator& oscillator : oscillators_) skip(oscillator, end);
    now_ = end;
}

// A pulse is as loud as the APU's, and upside down.
void Vrc6Sound::play_to(Cycle end, Mixer& mixer) {
    for (Cycle cycle = now_; cycle < end;) {
        int sum = 0;
        Cycle next = end;
        for (size_t index = 0; index < oscillators_.size(); index++) {
            Oscillator& oscillator = oscillators_[index];
            const bool is_flat = (oscillator.registers[0] & (oscillator.is_saw ? 0x3F : 15)) == 0 &&
                                 oscillator.accumulator == 0;
            if (is_flat || !oscillator.is_enabled() || mixer.is_expansion_muted(index)) continue;
            skip(oscillator, cycle + 1);
            sum += oscillator.output();
            next = std::min(next, oscillator.timer.next);
        }
        mixer.set_expansion_level(cycle, -sum * Mixer::kLoudestPulse / 15);
        cycle = next;
    }
}

std::vector<ExpansionChannelView> Vrc6Sound::channels(double cpu_hertz) const {
    constexpr std::array kNames = {"VRC6 pulse 1", "VRC6 pulse 2", "VRC6 saw"};
    constexpr std::array kDuties = {"6.25% duty",  "12.5% duty", "18.75% duty", "25% duty",
                                    "31.25% duty", "37.5% duty", "43.75% duty", "50% duty"};
    std::vector<ExpansionChannelView> views;
    for (const Oscillator& oscillator : oscillators_) {
        const int shape = oscillator.registers[0];
        ExpansionChannelView view{kNames[views.size()], shape & 15,
                                  cpu_hertz / period_of(oscillator) / oscillator.steps_in_wave()};
        if (oscillator.is_saw) {
            // Above this rate the accumulator overflows.
            constexpr int kLoudestRate = 42;
            view.volume = std::min(((shape & 0x3F) * 15 + kLoudestRate - 1) / kLoudestRate, 15);
            if ((shape & 0x3F) > kLoudestRate) view.timbre = "distorted";
        } else if (shape >= 0x80) {
            view.hertz = 0;
        } else {
            view.timbre = kDuties[shape >> 4];
        }
        if (!oscillator.is_enabled() || is_halted()) view.volume = 0;
        views.push_back(view);
    }
    return views;
}

void Vrc6Sound::fields(StateArchive& archive) {
    for (Oscillator& oscillator : oscillators_) {
        archive(oscillator.registers, oscillator.accumulator);
        archive.up_to(oscillator.step, oscillator.steps_in_wave() - 1);
        oscillator.timer.fields(archive, now_);
    }
    archive(scaling_);
}

}  // namespace ringside
