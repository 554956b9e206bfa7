#include <gmock/gmock.h>

#include <algorithm>

#include "ringside/picture.h"
#include "ringside/sound.h"
#include "support/libretro_host.h"
#include "support/paths.h"
#include "support/small_cart.h"

namespace ringside::test {
namespace {

constexpr const char* kOpposites = "ringside_allow_opposite_directions";

void run_hosted(LibretroHost& host, int frames, const Pads& pads = {}) {
    while (frames--) host.run_frame(pads);
}

TEST(Libretro, PassesEachButtonOfBothPads) {
    LibretroHost host(ringside_core(), pad_reader_file(), {{kOpposites, "enabled"}});
    run_hosted(host, 4);
    for (int bit = 0; bit < 8; ++bit) {
        const Pads pads{uint8_t(1 << bit), uint8_t(~(1 << bit))};
        host.run_frame(pads);
        EXPECT_THAT(host.ram().subspan(kPadsAt, 2), testing::ElementsAreArray(pads));
    }
}

TEST(Libretro, OppositeDirectionsCancelUntilTheOptionAllowsThem) {
    const Pads held{button::kLeft | button::kRight | button::kUp,
                    button::kUp | button::kDown | button::kA};
    LibretroHost host(ringside_core(), pad_reader_file());
    run_hosted(host, 6, held);
    EXPECT_THAT(host.ram().subspan(kPadsAt, 2), testing::ElementsAre(button::kUp, button::kA));
    host.set_option(kOpposites, "enabled");
    host.run_frame(held);
    EXPECT_THAT(host.ram().subspan(kPadsAt, 2), testing::ElementsAreArray(held));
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

// Run-ahead runs a frame, saves, runs the next and plays its sound, and then goes back.
TEST(Libretro, RunAheadSoundsTheSame) {
    const auto heard = [](bool runs_ahead) {
        LibretroHost host(ringside_core(), build_path("carts/demo.nes"));
        host.keep_samples();
        if (!runs_ahead) host.run_frame();
        std::vector<int16_t> samples;
        for (int frame = 0; frame < 120; frame++) {
            host.run_frame();
            if (runs_ahead) {
                const std::vector<uint8_t> state = host.save_state();
                host.run_frame();
                EXPECT_TRUE(host.load_state(state));
            }
            samples.insert(samples.end(), host.samples().begin(), host.samples().end());
        }
        return samples;
    };
    const std::vector<int16_t> plain = heard(false);
    EXPECT_GT(std::ranges::max(plain), 500);
    EXPECT_TRUE(heard(true) == plain);
}

TEST(Libretro, AStateLoadsFromALargerBuffer) {
    LibretroHost host(ringside_core(), pad_reader_file());
    run_hosted(host, 10);
    const std::vector<uint8_t> state = host.save_state();
    std::vector<uint8_t> buffer = state;
    buffer.resize(state.size() + 4096, 0xEE);
    run_hosted(host, 5);
    ASSERT_TRUE(host.load_state(buffer));
    EXPECT_EQ(host.save_state(), state);
}

TEST(Libretro, AStateWithOtherHardwareChangesTheFrameRateButNotTheStatesSize) {
    const auto file = cart_with_checksum(4, 0xAF65AA84);  // a PAL cart without RAM
    const auto rom = Rom::parse(file);
    LibretroHost host(ringside_core(), file);
    EXPECT_TRUE(host.is_pal());
    EXPECT_EQ(host.mapped_byte(0x6000), nullptr);
    const size_t size = host.save_state().size();
    ASSERT_TRUE(host.load_state(Console(rom, {.cart = rom->header_facts}).save_state()));
    host.run_frame();
    EXPECT_NEAR(host.frames_per_second(), 60.099, 0.001);
    EXPECT_EQ(host.save_state().size(), size);
    EXPECT_NE(host.mapped_byte(0x6000), nullptr);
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

// A NES 2.0 cart with 64 << `ram_shift` bytes of battery RAM.
std::vector<uint8_t> battery_cart(int mapper, int submapper, int ram_shift, const Code& program) {
    std::vector<uint8_t> file = small_cart_file(program, {}, mapper);
    file[6] |= 2;
    file[7] |= 8;
    file[8] = submapper << 4;
    file[10] = ram_shift << 4;
    return file;
}

// Copies an address to $20, and increments it.
Code note_and_bump(uint16_t address) {
    const auto low = uint8_t(address);
    const auto high = uint8_t(address >> 8);
    return {0xAD, low, high, 0x85, 0x20, 0xEE, low, high};
}

std::vector<uint8_t> mmc6_cart() {
    return battery_cart(4, 1, 4, store(0x8000, 0x20) + store(0xA001, 0xF0) + note_and_bump(0x7005));
}

TEST(Libretro, TheMemoryMapHasEachRamAtItsAddressAndItsMirrors) {
    LibretroHost host(ringside_core(), mmc6_cart());
    host.run_frame();
    EXPECT_EQ(host.mapped_byte(0x1820), &host.ram()[0x20]);
    EXPECT_EQ(host.mapped_byte(0x6005), nullptr);
    ASSERT_NE(host.mapped_byte(0x7005), nullptr);
    EXPECT_EQ(*host.mapped_byte(0x7005), 1);
    EXPECT_EQ(host.mapped_byte(0x7C05), host.mapped_byte(0x7005));
    *host.mapped_byte(0x7006) = 9;
    host.run_frame();
    EXPECT_EQ(host.battery_ram()[6], 9);
}

// As RetroArch does: the file is read into the buffer, and the buffer becomes the file.
void expect_srm_to_load(const std::vector<uint8_t>& cart, size_t size, size_t read_at,
                        size_t written_at) {
    SCOPED_TRACE(size);
    std::vector<uint8_t> file(size);
    file[read_at] = 0x41;
    file.back() = 0x77;
    for (const int expected : {0x41, 0x42}) {
        LibretroHost host(ringside_core(), cart);
        ASSERT_GE(host.battery_ram().size(), file.size());
        std::ranges::copy(file, host.battery_ram().begin());
        host.run_frame();
        EXPECT_EQ(host.ram()[0x20], expected);
        file.assign(host.battery_ram().begin(), host.battery_ram().end());
        EXPECT_EQ(file[written_at], expected + 1);
        EXPECT_EQ(file[size - 1], 0x77);
    }
}

TEST(Libretro, OtherEmulatorsBatterySavesLoadAndAreNotCut) {
    expect_srm_to_load(mmc6_cart(), 0x400, 5, 5);
    expect_srm_to_load(mmc6_cart(), 0x2000, 0x1005, 0x1005);

    Code second_chip;
    for (const int bit : {0, 0, 0, 1, 0}) second_chip = second_chip + store(0xA000, bit);
    const auto sorom = battery_cart(1, 0, 8, second_chip + note_and_bump(0x6005));
    expect_srm_to_load(sorom, 0x2000, 5, 0x2005);
    expect_srm_to_load(sorom, 0x4000, 0x2005, 0x2005);

    const auto mmc5 =
        battery_cart(5, 0, 7, store(0x5102, 2) + store(0x5103, 1) + note_and_bump(0x6005));
    for (const size_t kib : {8, 9, 32, 64, 65}) expect_srm_to_load(mmc5, kib * 1024, 5, 5);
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

TEST(Libretro, TheStricterHardwareFollowsItsOptions) {
    for (const bool warms_up : {true, false}) {
        const char* option = warms_up ? "ringside_ppu_warm_up" : "ringside_oam_decay";
        LibretroHost host(ringside_core(), pad_reader_file(), {{option, "enabled"}});
        Console console(Rom::parse(pad_reader_file()));
        console.load_state(host.save_state());
        EXPECT_EQ(console.hardware().ppu_warm_up, warms_up);
        EXPECT_EQ(console.hardware().oam_decay, !warms_up);
    }
}

TEST(Libretro, TheRegionFollowsTheFilesName) {
    EXPECT_TRUE(
        LibretroHost(ringside_core(), pad_reader_file(), {}, "a/Tiny (Europe).nes").is_pal());
    EXPECT_FALSE(LibretroHost(ringside_core(), pad_reader_file(), {{"ringside_region", "ntsc"}},
                              "Tiny (E).nes")
                     .is_pal());
}

TEST(Libretro, RefusesWhatIsNoRom) {
    EXPECT_THROW(LibretroHost(ringside_core(), std::vector<uint8_t>(100)), std::runtime_error);
}

}  // namespace
}  // namespace ringside::test
