// Brad Smith's nes-audio-tests. Each of these plays the APU's loudest pulse and then a note on its
// chip. The levels are from the survey of consoles that the NESdev wiki's NSFe page sums up.
#include <gtest/gtest.h>

#include "ringside/console.h"
#include "ringside/sound.h"
#include "support/paths.h"
#include "support/spectrum.h"

namespace ringside::test {
namespace {

struct LevelCart {
    std::string name;
    double level;  // in dB
};
void PrintTo(const LevelCart& cart, std::ostream* out) { *out << cart.name; }

class AudioLevels : public testing::TestWithParam<LevelCart> {};

TEST_P(AudioLevels, AreWithinADecibelOfTheSurvey) {
    const auto path = suite_path("nes-audio-tests") / (GetParam().name + ".nes");
    SKIP_WITHOUT(path);
    Console console(rom_at(path));
    const auto loudness_after = [&](int frames) {
        for (int frame = 0; frame < frames; frame++) console.run_frame();
        Sound sound;
        for (int frame = 0; frame < 60; frame++) console.run_frame({.sound = &sound});
        return root_mean_square(std::span(sound.samples).last(24'000));
    };
    while (console.apu()[0].volume != 15 && console.frame() < 1200) console.run_frame();
    const double pulse = loudness_after(20);
    const double level = decibels(loudness_after(120) / pulse);
    RecordProperty("decibels", std::to_string(level));
    EXPECT_NEAR(level, GetParam().level, 1);
}

// The Namco 163's cart names no submapper, so it has the level of the quietest boards, 11-13 dB.
INSTANTIATE_TEST_SUITE_P(Chips, AudioLevels,
                         testing::Values(LevelCart{"db_vrc6a", 0}, LevelCart{"db_vrc6b", 0},
                                         LevelCart{"db_vrc7", 11}, LevelCart{"db_mmc5", 0},
                                         LevelCart{"db_n163", 12}, LevelCart{"db_5b", -1.3}),
                         testing::PrintToStringParamName());

}  // namespace
}  // namespace ringside::test
