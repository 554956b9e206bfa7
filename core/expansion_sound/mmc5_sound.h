// The MMC5's sound, at $5000-$5015: two of the APU's pulse channels and an 8-bit level.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include "apu/mixing.h"
#include "ringside/views.h"

namespace ringside {

class Mmc5Sound {
public:
    explicit Mmc5Sound(Cycle now) : now_(now) {
        for (Pulse& pulse : pulses_) pulse.timer.next = get_cycle_from(now);
    }

    void write(uint16_t address, uint8_t value) {
        if (address < 0x5008) pulses_[address >> 2 & 1].write(address & 3, value);
        if (address == 0x5010) level_control_ = value;
        if (address == 0x5011 && !plays_reads()) play_level(value);
        if (address == 0x5015) {
            for (int index : {0, 1}) pulses_[index].length.enable((value >> index & 1) != 0);
        }
    }

    // In this mode, the level is whatever the CPU reads from $8000-$BFFF.
    bool plays_reads() const { return (level_control_ & 1) != 0; }
    // A zero marks the end of a sample, and is not played.
    void play_level(uint8_t value) {
        sample_ended_ = value == 0;
        if (value != 0) level_ = value;
    }

    uint8_t status() const {
        return (pulses_[0].length.count != 0 ? 1 : 0) | (pulses_[1].length.count != 0 ? 2 : 0);
    }
    bool irq() const { return sample_ended_ && (level_control_ & 0x80) != 0; }
    void acknowledge() { sample_ended_ = false; }

    // There is no frame counter: envelopes and lengths are both clocked at a fixed 240 Hz.
    void run_to(Cycle end, Mixer* mixer) {
        while (now_ < end) {
            const Cycle tick = (now_ / kTickCycles + 1) * kTickCycles;
            play_to(std::min(tick, end), mixer);
            if (now_ != tick) return;
            for (Pulse& pulse : pulses_) {
                pulse.envelope.clock();
                pulse.length.clock();
            }
        }
    }

    std::vector<ExpansionChannelView> channels(double cpu_hertz) const {
        const auto view = [&](std::string_view name, const Pulse& pulse) {
            constexpr std::array kDuties = {"12.5% duty", "25% duty", "50% duty", "75% duty"};
            return ExpansionChannelView{name, pulse.volume(), cpu_hertz / 8 / pulse.period(),
                                        kDuties[pulse.duty()]};
        };
        return {view("MMC5 pulse 1", pulses_[0]),
                view("MMC5 pulse 2", pulses_[1]),
                {"MMC5 level", level_ / 16}};
    }

    void fields(StateArchive& archive) {
        for (Pulse& pulse : pulses_) pulse.fields(archive, now_);
        archive(level_control_, level_, sample_ended_);
    }

private:
    static constexpr Cycle kTickCycles = 7457;
    // At its highest the level is about as loud as the APU's sample channel.
    static constexpr int kLevelStep = Mixer::kFullScale * 57 / 100 / 255;

    void play_to(Cycle end, Mixer* mixer) {
        if (mixer) {
            const auto heard = [&](int index, int value) {
                return mixer->is_expansion_muted(index) ? 0 : value;
            };
            mix_pulse_pair(pulses_, {heard(0, pulses_[0].volume()), heard(1, pulses_[1].volume())},
                           now_, end, *mixer, Pin::Expansion, heard(2, level_ * kLevelStep));
        }
        for (Pulse& pulse : pulses_) pulse.skip_to(end);
        now_ = end;
    }

    Cycle now_;
    std::array<Pulse, 2> pulses_ = {Pulse(Pulse::Sweep::None), Pulse(Pulse::Sweep::None)};
    uint8_t level_control_ = 0;
    uint8_t level_ = 0;
    bool sample_ended_ = false;
};

}  // namespace ringside
