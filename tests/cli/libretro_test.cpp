#include <gmock/gmock.h>

#include <algorithm>

#include "ringside/picture.h"
#include "ringside/sound.h"
#include "support/libretro_host.h"
#include "support/paths.h"
#include "support/small_cart.h"

namespace ringside::test {
namespace {

void run_hosted(LibretroHost& host, int frames, const Pads& pads = {}) {
    while (frames--) host.run_frame(pads);
}

TEST(Libretro, PassesEachButtonOfBothPads) {
    LibretroHost host(ringside_core(), pad_reader_file());
    run_hosted(host, 4);
    for (int bit = 0; bit < 8; ++bit) {
        const Pads pads{uint8_t(1 << bit), uint8_t(~(1 << bit))};
        host.run_frame(pads);
        EXPECT_THAT(host.ram().subspan(kPadsAt, 2), testing::ElementsAreArray(pads));
    }
}

TEST(Libretro, TheHostDrivesNestopiaAlike) {
    SKIP_WITHOUT(nestopia_core());
    LibretroHost host(nestopia_core(), pad_reader_file());
    run_hosted(host, 6, {button::kA | button::kLeft, button::kStart});
    EXPECT_THAT(host.ram().subspan(kPadsAt, 2), testing::ElementsAre(0x82, 0x10));
    EXPECT_GT(host.sample_count(), 4000U);
}

TEST(Libretro, ShowsAndPlaysWhatTheConsoleMakes) {
    const Code tone =
        store(0x4015, 1) + store(0x4000, 0xBF) + store(0x4002, 0xFD) + store(0x4003, 0);
    const Code wait = {0x2C, 0x02, 0x20, 0x10, 0xFB};
    const auto file =
        small_cart_file(tone + wait + wait + store_in_ppu(0x3F00, {0x16}) + store_in_ppu(0, {}));
    LibretroHost host(ringside_core(), file);
    host.keep_samples();
    Console console(Rom::parse(file));
    Sound sound;
    for (int frame = 0; frame < 6; ++frame) {
        sound.samples.clear();
        host.run_frame();
        console.run_frame({.sound = &sound});
    }
    EXPECT_EQ(host.width(), 256);
    EXPECT_EQ(host.height(), 240);
    EXPECT_EQ(std::ranges::count(host.pixels(), default_palette()[0x16]), 256 * 240);
    std::vector<int16_t> stereo;
    for (const int16_t sample : sound.samples) stereo.insert(stereo.end(), 2, sample);
    EXPECT_EQ(host.samples(), stereo);
    EXPECT_GT(std::ranges::max(stereo), 500);
}

TEST(Libretro, StatesRestoreAndMemoryPointersHold) {
    LibretroHost host(ringside_core(), pad_reader_file());
    const std::span<uint8_t> ram = host.ram();
    ASSERT_EQ(ram.size(), 0x800U);
    run_hosted(host, 10, {3, 0});
    const std::vector<uint8_t> state = host.save_state();
    const uint8_t count = ram[kNmiCountAt];
    run_hosted(host, 5);
    EXPECT_EQ(ram[kNmiCountAt], count + 5);
    EXPECT_FALSE(host.load_state(std::span(state).first(state.size() / 2)));
    EXPECT_EQ(ram[kNmiCountAt], count + 5);
    ASSERT_TRUE(host.load_state(state));
    EXPECT_EQ(host.ram().data(), ram.data());
    EXPECT_EQ(ram[kNmiCountAt], count);
    EXPECT_EQ(host.save_state(), state);
}

TEST(Libretro, ResetKeepsRam) {
    LibretroHost host(ringside_core(), pad_reader_file());
    run_hosted(host, 2);
    const uint8_t starts = host.ram()[kStartsAt];
    host.reset();
    run_hosted(host, 2);
    EXPECT_EQ(host.ram()[kStartsAt], uint8_t(starts + 1));
}

TEST(Libretro, OffersBatteryRamOnlyIfTheCartHasABattery) {
    std::vector<uint8_t> file = small_cart_file({0xAD, 0x00, 0x60, 0x85, 0x20});
    EXPECT_TRUE(LibretroHost(ringside_core(), file).battery_ram().empty());
    file[6] |= 2;
    LibretroHost host(ringside_core(), file);
    ASSERT_EQ(host.battery_ram().size(), 0x2000U);
    host.battery_ram()[0] = 0x5A;
    host.run_frame();
    EXPECT_EQ(host.ram()[0x20], 0x5A);
}

TEST(Libretro, CheatsTurnOnAndOff) {
    // LDA $D1DD, STA $20, again. The NESdev wiki's example GOSSIP puts $14 at that address.
    LibretroHost host(ringside_core(),
                      small_cart_file({0xAD, 0xDD, 0xD1, 0x85, 0x20, 0x4C, 0, 0xE0}));
    host.set_cheat(3, "gossip");
    host.set_cheat(4, "rubbish");
    host.run_frame();
    EXPECT_EQ(host.ram()[0x20], 0x14);
    EXPECT_THAT(host.log(), testing::HasSubstr("not a cheat"));
    host.set_cheat(3, "");
    host.run_frame();
    EXPECT_EQ(host.ram()[0x20], 0xFF);
}

TEST(Libretro, TheRegionFollowsItsOption) {
    EXPECT_NEAR(LibretroHost(ringside_core(), pad_reader_file()).frames_per_second(), 60.099,
                0.001);
    LibretroHost host(ringside_core(), pad_reader_file(), {{"ringside_region", "pal"}});
    EXPECT_TRUE(host.is_pal());
    EXPECT_NEAR(host.frames_per_second(), 50.007, 0.001);
}

TEST(Libretro, RefusesWhatIsNoRom) {
    EXPECT_THROW(LibretroHost(ringside_core(), std::vector<uint8_t>(100)), std::runtime_error);
}

}  // namespace
}  // namespace ringside::test
