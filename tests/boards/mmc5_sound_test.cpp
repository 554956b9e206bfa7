#include <algorithm>

#include "boards/probe.h"
#include "ringside/sound.h"

namespace ringside::test {
namespace {

// Half a second, once the note has begun and the output filter has settled.
std::vector<int16_t> sound_of(const Probe& probe, bool mute_expansion = false) {
    Console console = probe.console();
    Sound sound;
    sound.set_muted(Channel::Expansion, mute_expansion);
    while (console.frame() < 20) console.run_frame({.sound = &sound});
    sound.samples.clear();
    while (sound.samples.size() < 24000) console.run_frame({.sound = &sound});
    sound.samples.resize(24000);
    return sound.samples;
}

// 1,789,773 / 16 / (253 + 1) is 440.4 Hz.
Probe concert_a(uint16_t channel) {
    Probe probe({.mapper = 5, .chr = 8});
    probe.write((channel & 0xF000) | 0x15, 3).write(channel, 0xBF);
    return probe.write(channel + 2, 253).write(channel + 3, 0);
}

int peak(const std::vector<int16_t>& samples) { return *std::ranges::max_element(samples); }

TEST(Mmc5Sound, APulseHasTheApusPitchAndLoudness) {
    const int apu_peak = peak(sound_of(concert_a(0x4000)));
    for (const uint16_t channel : {0x5000, 0x5004}) {
        const std::vector<int16_t> samples = sound_of(concert_a(channel));
        int waves = 0;
        bool high = true;
        for (const int sample : samples) {
            if (std::abs(sample) < apu_peak / 2) continue;
            waves += !high && sample > 0 ? 1 : 0;
            high = sample > 0;
        }
        EXPECT_NEAR(waves, 220, 1);
        EXPECT_NEAR(peak(samples), apu_peak, apu_peak * 0.02);
    }
}

TEST(Mmc5Sound, TheLevelIsHeardAndAllOfItCanBeMuted) {
    Probe probe({.mapper = 5, .chr = 8});
    probe.write(0x2000, 0x80).write(0x5011, 1).await_nmi().write(0x5011, 255).await_nmi().repeat();
    EXPECT_GT(peak(sound_of(probe)), 5000);
    EXPECT_LT(peak(sound_of(probe, true)), 5);
    EXPECT_LT(peak(sound_of(concert_a(0x5000), true)), 5);
}

}  // namespace
}  // namespace ringside::test
