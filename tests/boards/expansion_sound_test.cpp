// Formulas and envelope times are from each chip's page on the NESdev wiki and Yamaha's YM2413
// manual. Levels are those of the wiki's NSFe and Namco 163 pages, for nes-audio-tests' notes.
#include <algorithm>
#include <cmath>
#include <random>

#include "boards/probe.h"
#include "ringside/sound.h"
#include "support/spectrum.h"
#include "support/sync_check.h"

namespace ringside::test {
namespace {

constexpr double kClock = 1'789'772.7;
constexpr double kFmRate = 3'579'545.0 / 72;

using Writes = std::vector<std::pair<int, int>>;

// For the chips that have one address for a register's number and another for its value.
Probe indirect(const CartShape& shape, uint16_t select, uint16_t data, const Writes& writes) {
    Probe probe(shape);
    for (const auto& [index, value] : writes) probe.write(select, index).write(data, value);
    return probe;
}

Probe pulse(int mapper, uint16_t base) {
    return Probe({.mapper = mapper, .chr = 8})
        .write((base & 0xF000) | 0x15, 3)
        .write(base, 0xBF)
        .write(base + 2, 253)
        .write(base + 3, 0);
}
Probe vrc6(uint16_t base, uint8_t shape) {
    return Probe({.mapper = 24, .chr = 8})
        .write(base, shape)
        .write(base + 1, 253)
        .write(base + 2, 0x80);
}
Probe sunsoft5b(const Writes& writes) {
    return indirect({.mapper = 69, .chr = 8}, 0xC000, 0xE000, writes);
}
Probe namco163(int submapper, int channels = 1) {
    return indirect({.mapper = 19, .submapper = submapper, .chr = 8}, 0xF800, 0x4800,
                    {{0, 0xFF},
                     {1, 0xFF},
                     {2, 0xFF},
                     {3, 0xFF},
                     {0x78, 3867 & 0xFF},
                     {0x7A, 3867 >> 8},
                     {0x7C, 256 - 16},
                     {0x7F, (channels - 1) << 4 | 15}});
}
Probe vrc7(const std::array<int, 8>& instrument, int channel = 0, int choice = 0) {
    Writes writes;
    for (const int byte : instrument) writes.emplace_back(writes.size(), byte);
    writes.insert(writes.end(),
                  {{0x30 + channel, choice}, {0x10 + channel, 290 & 0xFF}, {0x20 + channel, 0x19}});
    return indirect({.mapper = 85, .chr = 8}, 0x9010, 0x9030, writes);
}
constexpr std::array kFmSquare = {0x22, 0x21, 0x20, 0x07, 0xF0, 0xF0, 0x0F, 0x0F};
constexpr std::array kFmSine = {0x20, 0x21, 0x3F, 0x00, 0x00, 0xF0, 0x0F, 0x0F};
constexpr double kFmPitch = kFmRate * 290 / (1 << (19 - 4));

// From when the note has begun and the output filter has settled.
std::vector<int16_t> sound_of(Console& console, Sound sound = Sound(), size_t count = 24'000) {
    while (console.frame() < 12) console.run_frame({.sound = &sound});
    sound.samples.clear();
    while (sound.samples.size() < count) console.run_frame({.sound = &sound});
    sound.samples.resize(count);
    return sound.samples;
}
std::vector<int16_t> sound_of(const Probe& probe, size_t count = 24'000) {
    Console console = probe.console();
    return sound_of(console, Sound(), count);
}

double level_over(std::span<const int16_t> samples, std::span<const int16_t> reference) {
    return decibels(root_mean_square(samples) / root_mean_square(reference));
}

struct Note {
    std::string name;
    Probe probe;
    size_t channel;
    double hertz;
    std::optional<double> level{};  // in dB over the APU's pulse
    Region region = Region::Ntsc;
};
void PrintTo(const Note& note, std::ostream* out) { *out << note.name; }

std::vector<Note> notes() {
    const double wave = kClock * 3867 / (15 * 65536 * 16);
    return {
        {"Mmc5Pulse1", pulse(5, 0x5000), 0, kClock / 16 / 254, 0},
        {"Mmc5Pulse2", pulse(5, 0x5004), 1, kClock / 16 / 254, 0},
        {"Vrc6Pulse1", vrc6(0x9000, 0x7F), 0, kClock / 16 / 254, 0},
        {"Vrc6Pulse2Scaled", vrc6(0xA000, 0x7F).write(0xA002, 0x8F).write(0x9003, 2), 1,
         kClock / 16 / 256, 0},
        {"Vrc6Saw", vrc6(0xB000, 42), 2, kClock / 14 / 254},
        {"Sunsoft5bTone", sunsoft5b({{4, 127}, {10, 12}, {7, 0x3B}}), 2, kClock / 32 / 127, -1.3},
        {"Sunsoft5bSawEnvelope", sunsoft5b({{11, 8}, {13, 8}, {8, 0x10}, {7, 0x3F}}), 0,
         kClock / 512 / 8},
        {"Sunsoft5bTriangleEnvelope", sunsoft5b({{11, 4}, {13, 14}, {8, 0x10}, {7, 0x3F}}), 0,
         kClock / 1024 / 4},
        {"Namco163Submapper3", namco163(3), 0, wave, 12},
        {"Namco163Submapper4", namco163(4), 0, wave, 16.5},
        {"Namco163Submapper5", namco163(5), 0, wave, 18.75},
        {"Namco163OneOfTwo", namco163(3, 2), 0, wave / 2, 12 - 6},
        {"Vrc7", vrc7(kFmSquare, 5), 5, kFmPitch, 11},
        {"Vrc7OnPal", vrc7(kFmSquare), 0, kFmPitch, 11, Region::Pal},
    };
}

class ExpansionNote : public testing::TestWithParam<Note> {
protected:
    Console console_{Rom::parse(GetParam().probe.file()), {.region = GetParam().region}};
};

TEST_P(ExpansionNote, HasItsPitchAndLevel) {
    const Note& note = GetParam();
    const std::vector<int16_t> samples = sound_of(console_);
    // The spectrum's peak is nearer to the pitch than to 0.1% on either side.
    const double amplitude = amplitude_at(samples, note.hertz);
    EXPECT_GT(amplitude, root_mean_square(samples) * 0.9);
    for (const double other : {0.999, 1.001})
        EXPECT_GT(amplitude, amplitude_at(samples, note.hertz * other));
    if (note.level) {
        EXPECT_NEAR(level_over(samples, sound_of(pulse(0, 0x4000))), *note.level, 0.5);
    }
}

TEST_P(ExpansionNote, IsListedAndMutedAsItsChannel) {
    const Note& note = GetParam();
    const auto loudness = [&](const auto& mute) {
        Console console = console_;
        Sound sound;
        mute(sound);
        return root_mean_square(sound_of(console, std::move(sound), 2000));
    };
    EXPECT_LT(loudness([](Sound& sound) { sound.set_muted(Channel::Expansion, true); }), 3);
    EXPECT_LT(loudness([&](Sound& sound) { sound.set_expansion_muted(note.channel, true); }), 3);
    EXPECT_GT(loudness([&](Sound& sound) { sound.set_expansion_muted(note.channel ^ 1, true); }),
              1000);
    run_to_finish(console_);
    const ExpansionChannelView view = console_.expansion_channels().at(note.channel);
    EXPECT_NEAR(view.hertz, note.hertz, 0.01);
    EXPECT_GE(view.volume, 12);
}

INSTANTIATE_TEST_SUITE_P(Chips, ExpansionNote, testing::ValuesIn(notes()),
                         testing::PrintToStringParamName());

TEST(ExpansionSound, TheMmc5PlaysLevelsThatAreWrittenOrRead) {
    const Probe start = Probe({.mapper = 5, .chr = 8}).write(0x2000, 0x80).write(0x5114, 0x81);
    Probe written =
        Probe(start).write(0x5011, 1).await_nmi().write(0x5011, 255).await_nmi().repeat();
    Probe read = Probe(start)
                     .write(0x5010, 1)
                     .read(0x8000 + Probe::kMark, 1)
                     .await_nmi()
                     .read(0x8000, 255)
                     .await_nmi()
                     .repeat();
    EXPECT_GT(root_mean_square(sound_of(written)), 3000);
    EXPECT_NEAR(level_over(sound_of(read), sound_of(written)), 0, 0.2);
}

TEST(ExpansionSound, Vrc7VolumeFallsBy3DecibelsAStep) {
    EXPECT_NEAR(level_over(sound_of(vrc7(kFmSine, 0, 4)), sound_of(vrc7(kFmSine))), -12, 0.3);
}

// At rate 3, with the 2 that this note adds, the manual has a fall of 48 dB take 3,488 ms.
TEST(ExpansionSound, Vrc7DecaysAtItsDocumentedRate) {
    const std::vector<int16_t> samples =
        sound_of(vrc7({0x20, 0x21, 0x3F, 0, 0, 0xF3, 0x0F, 0xFF}), 52'800);
    EXPECT_NEAR(level_over(std::span(samples).last(4800), std::span(samples).first(4800)),
                -48 / 3.488, 0.5);
}

// A modulator 24 dB down swings the phase by 8 pi / 16. At five times the pitch, its sidebands are
// apart from each other, with the heights of Bessel functions.
TEST(ExpansionSound, Vrc7ModulatesByItsDocumentedDepth) {
    const std::vector<int16_t> samples =
        sound_of(vrc7({0x25, 0x21, 0x20, 0, 0xF0, 0xF0, 0x0F, 0x0F}));
    const double depth = std::acos(0);
    EXPECT_NEAR(amplitude_at(samples, kFmPitch * 6) / amplitude_at(samples, kFmPitch),
                std::cyl_bessel_j(1, depth) / std::cyl_bessel_j(0, depth), 0.06);
}

TEST(ExpansionSound, Vrc7FallsSilentOnReleaseAndOnReset) {
    EXPECT_LT(root_mean_square(sound_of(vrc7(kFmSquare).write(0x9010, 0x20).write(0x9030, 9))), 3);
    EXPECT_LT(root_mean_square(sound_of(vrc7(kFmSquare).write(0xE000, 0x40))), 3);
    for (int instrument = 1; instrument < 16; instrument++) {
        EXPECT_GT(root_mean_square(sound_of(vrc7({}, 0, instrument << 4), 2000)), 100)
            << instrument;
    }
}

// Writes at random to a chip's own registers, with pauses in which its notes play.
TEST(ExpansionSound, RunsAlikeInEveryModeAndThroughAState) {
    std::minstd_rand random(1);
    for (const int mapper : {19, 24, 69, 85}) {
        Probe probe({.mapper = mapper, .chr = 8});
        for (int step = 0; step < 300; step++) {
            const int pick = random() >> 8 & 0xFFFF;
            const uint8_t value = random() >> 8;
            if (mapper == 19) probe.write(0xF800, pick).write(0x4800, value);
            if (mapper == 24)
                probe.write(0x9000 + pick % 3 * 0x1000 + pick / 3 % (step % 16 == 0 ? 4 : 3),
                            value);
            if (mapper == 69) probe.write(0xC000, pick % 14).write(0xE000, value >> pick / 16 % 8);
            if (mapper == 85) probe.write(0x9010, pick & 0x37).write(0x9030, value);
            if (step % 8 == 0) probe.await_irq(0, 1);
        }
        Console console = probe.repeat().console();
        while (console.frame() < 6) console.run_frame();
        EXPECT_TRUE(runs_alike_in_every_mode(console, 8)) << mapper;
        Console loaded = probe.console();
        loaded.load_state(console.save_state());
        const std::vector<int16_t> samples = sound_of(console, Sound(), 4000);
        EXPECT_GT(root_mean_square(samples), 100) << mapper;
        EXPECT_TRUE(samples == sound_of(loaded, Sound(), 4000)) << mapper;
    }
}

}  // namespace
}  // namespace ringside::test
