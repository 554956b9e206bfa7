// Frequencies are from the NESdev wiki, "APU Pulse" and "APU Triangle".
#include "ringside/sound.h"

#include <gtest/gtest.h>

#include <cmath>

#include "ringside/console.h"
#include "support/small_cart.h"
#include "support/spectrum.h"

namespace ringside::test {
namespace {

constexpr double kNtscClock = 1'789'772.7;
constexpr double kPalClock = 1'662'607;

Code square_wave(int divider) {
    return store(0x4015, 1) + store(0x4000, 0xBF) + store(0x4001, 8) + store(0x4002, divider) +
           store(0x4003, divider >> 8);
}

// A second of sound, once the note has settled.
std::vector<int16_t> listen(const Code& code, Region region = Region::Ntsc, Sound sound = Sound()) {
    Console console(small_cart(code), {.region = region});
    while (sound.samples.size() < 60'000) console.run_frame({.sound = &sound});
    return {sound.samples.end() - 48'000, sound.samples.end()};
}

void expect_pitch(const std::vector<int16_t>& samples, double hertz) {
    const double amplitude = amplitude_at(samples, hertz);
    EXPECT_GT(amplitude, root_mean_square(samples));
    EXPECT_GT(amplitude, amplitude_at(samples, hertz - 0.2));
    EXPECT_GT(amplitude, amplitude_at(samples, hertz + 0.2));
}

TEST(Sound, PulseHasItsPitchInEachRegion) {
    expect_pitch(listen(square_wave(253)), kNtscClock / (16 * 254));
    expect_pitch(listen(square_wave(253), Region::Pal), kPalClock / (16 * 254));
}

TEST(Sound, TriangleIsAnOctaveBelowPulse) {
    const Code note =
        store(0x4015, 4) + store(0x4008, 0xFF) + store(0x400A, 253) + store(0x400B, 0);
    expect_pitch(listen(note), kNtscClock / (32 * 254));
}

TEST(Sound, HarmonicsAboveTheSampleRateDoNotFoldIntoHearing) {
    double loudest = 0;
    for (const int divider : {8, 12, 20, 43}) {
        const std::vector<int16_t> samples = listen(square_wave(divider));
        const double pitch = kNtscClock / (16 * (divider + 1));
        const double note = amplitude_at(samples, pitch);
        for (int harmonic = 3; harmonic < 60; harmonic += 2) {
            const double folded = std::abs(std::remainder(pitch * harmonic, 48000));
            if (pitch * harmonic < 24000 || folded > 20000) continue;
            loudest = std::max(loudest, amplitude_at(samples, folded) / note);
        }
    }
    RecordProperty("loudest_alias_db", std::lround(decibels(loudest)));
    EXPECT_LT(decibels(loudest), -60);
}

TEST(Sound, AMutedChannelIsSilent) {
    Sound sound;
    sound.set_muted(Channel::Pulse1, true);
    EXPECT_LT(root_mean_square(listen(square_wave(253), Region::Ntsc, std::move(sound))), 1);
}

TEST(Sound, StartsWithoutAClick) {
    Sound sound;
    Console(small_cart({})).run_frame({.sound = &sound});
    EXPECT_EQ(root_mean_square(sound.samples), 0);
}

TEST(Sound, MakesSamplesAtTheRateAskedFor) {
    Console console(small_cart({}));
    Sound sound(44100);
    for (int frame = 0; frame < 600; frame++) console.run_frame({.sound = &sound});
    EXPECT_NEAR(sound.samples.size(), console.cycle() / kNtscClock * 44100, 2);
}

}  // namespace
}  // namespace ringside::test
