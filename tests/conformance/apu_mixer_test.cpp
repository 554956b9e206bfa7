// blargg's apu_mixer ROMs. Between two beeps, each plays a tone on one channel and its inverse on
// the sample channel. They cancel only if the levels and the mixer's curves are right.
#include <algorithm>
#include <cmath>

#include "ringside/console.h"
#include "ringside/sound.h"
#include "support/paths.h"
#include "support/spectrum.h"

namespace ringside::test {
namespace {

constexpr double kToneHertz = 1'789'772.7 / 1792;
constexpr size_t kBlock = 2400;  // 50 ms

// How strong the tone is in each block of the ROM's whole run.
std::vector<double> tone_strengths(const std::filesystem::path& rom, bool with_inverse) {
    Console console(rom_at(rom));
    Sound sound;
    sound.set_muted(Channel::Sample, !with_inverse);
    for (int frame = 0; frame < 1500; frame++) console.run_frame({.sound = &sound});
    std::vector<double> strengths;
    for (std::span rest = sound.samples; rest.size() >= kBlock; rest = rest.subspan(kBlock)) {
        strengths.push_back(amplitude_at(rest.first(kBlock), kToneHertz));
    }
    return strengths;
}

class ApuMixer : public testing::TestWithParam<const char*> {};

TEST_P(ApuMixer, CancelsToNearSilence) {
    const auto rom = suite_path("nes-test-roms/apu_mixer") / (std::string(GetParam()) + ".nes");
    SKIP_WITHOUT(rom);
    const std::vector<double> both = tone_strengths(rom, true);
    const std::vector<double> alone = tone_strengths(rom, false);

    // A beep and the pause beside it last twelve blocks.
    constexpr int kBeepAndPause = 14;
    const auto is_loud = [](double strength) { return strength > 1000; };
    const auto first = std::ranges::find_if(both, is_loud) - both.begin() + kBeepAndPause;
    const auto last =
        both.rend() - std::find_if(both.rbegin(), both.rend(), is_loud) - kBeepAndPause;
    ASSERT_GT(last - first, 80);
    const auto loudest = [&](const std::vector<double>& strengths) {
        return *std::max_element(strengths.begin() + first, strengths.begin() + last);
    };
    const double residue = decibels(loudest(both) / loudest(alone));
    RecordProperty("residue_db", std::lround(residue));
    EXPECT_LT(residue, -20);
}

INSTANTIATE_TEST_SUITE_P(Channel, ApuMixer, testing::Values("square", "triangle", "noise", "dmc"),
                         [](const auto& channel) { return channel.param; });

}  // namespace
}  // namespace ringside::test
