#include "ringside/console.h"

#include <gtest/gtest.h>

#include "support/small_cart.h"

namespace ringside::test {
namespace {

const Code kCountAt0 = {0xE6, 0x00};

// Shifts a pad's eight bits into a zero-page byte.
Code read_pad(int port, uint8_t target) {
    Code code;
    for (int bit = 0; bit < 8; bit++) {
        code = code + Code{0xAD, uint8_t(0x16 + port), 0x40, 0x4A, 0x26, target};
    }
    return code;
}
const Code kReadPads = store(0x4016, 1) + store(0x4016, 0) + read_pad(0, 0x10) + read_pad(1, 0x11);

TEST(Console, ACopySharesNothingThatChanges) {
    Console original(small_cart(store(0x2000, 0x80), kCountAt0 + store(0x6000, 7)));
    original.run_frame();
    const std::vector<uint8_t> before = original.save_state();
    Console copy = original;
    copy.run_frame();
    EXPECT_EQ(copy.peek(0), 1);
    EXPECT_EQ(copy.peek(0x6000), 7);
    EXPECT_EQ(original.save_state(), before);
}

TEST(Console, ReadsBothPads) {
    Console console(small_cart(kReadPads));
    console.set_pads({button::kA | button::kLeft | button::kRight, button::kStart});
    console.run_frame();
    EXPECT_EQ(console.peek(0x10), 0x83);
    EXPECT_EQ(console.peek(0x11), 0x10);
}

TEST(Console, GivesEachStrobeItsOwnPads) {
    Console console(small_cart(kReadPads + kReadPads));
    const std::vector<Pads> strobes = {{1, 2}, {3, 4}, {5, 6}};
    console.run_frame({.pads_by_strobe = strobes});
    EXPECT_EQ(console.strobes(), 2);
    EXPECT_EQ(console.peek(0x10), 3);
    EXPECT_EQ(console.peek(0x11), 4);
}

// How often a game that plays samples would see Right pressed on an untouched pad.
int phantom_presses(Region region) {
    const Code play_samples = store(0x4010, 0x4F) + store(0x4013, 0xFF) + store(0x4015, 0x10);
    const Code count_if_pressed = {0xA5, 0x10, 0xF0, 0x02, 0xE6, 0x00};
    const Code repeat = {0x4C, uint8_t(play_samples.bytes.size()), kProgramStart >> 8};
    Console console(small_cart(play_samples + kReadPads + count_if_pressed + repeat),
                    {.region = region});
    for (int frame = 0; frame < 10; frame++) console.run_frame();
    return console.peek(0);
}

TEST(Console, SampleFetchesDisturbPadReadsExceptOnPal) {
    EXPECT_GT(phantom_presses(Region::Ntsc), 0);
    EXPECT_EQ(phantom_presses(Region::Pal), 0);
}

TEST(Console, CountsFramesWithoutAPadReadAsLag) {
    Console console(small_cart(kReadPads));
    for (int frame = 0; frame < 5; frame++) console.run_frame();
    EXPECT_EQ(console.frame(), 5);
    EXPECT_EQ(console.lag_frames(), 4);
}

TEST(Console, ResetKeepsRamAndPowerDoesNot) {
    Console console(small_cart(kCountAt0));
    console.run_frame();
    console.reset();
    console.run_frame();
    EXPECT_EQ(console.peek(0), 2);
    EXPECT_EQ(console.registers().s, 0xFA);
    console.power_cycle();
    console.run_frame();
    EXPECT_EQ(console.peek(0), 1);
    EXPECT_EQ(console.registers().s, 0xFD);
}

TEST(Console, PeekingEveryAddressChangesNothing) {
    Console console(small_cart(store(0x4016, 1) + store(0x4016, 0) + store(0x2005, 1)));
    console.run_frame();
    console.run_frame({.until_cycle = console.cycle() + 1000});
    const std::vector<uint8_t> before = console.save_state();
    for (int address = 0; address < 0x10000; address++) console.peek(address);
    EXPECT_EQ(console.peek(0x2002) & 0x80, 0x80);
    EXPECT_EQ(console.save_state(), before);
}

TEST(Console, ACheatAppliesOnlyWhileItsCompareByteMatches) {
    Console console(small_cart(store(0x200, 5) + store(0x201, 6)));
    console.set_cheats({{0xE001, 50, 5}, {0xE006, 60, 99}});
    console.run_frame();
    EXPECT_EQ(console.peek(0x200), 50);
    EXPECT_EQ(console.peek(0x201), 6);
}

TEST(Console, RunsAReplacedRomAndRefusesAnotherBoard) {
    Console console(small_cart(store(0x200, 5)));
    console.replace_rom(small_cart(store(0x200, 8)));
    console.run_frame();
    EXPECT_EQ(console.peek(0x200), 8);
    EXPECT_THROW(console.replace_rom(small_cart({}, {}, 4)), Error);
}

TEST(Console, RamIsFilledAsAskedAtEveryPowerCycle) {
    const auto at_power_on = [](const RamFill& fill) {
        Console console(small_cart(store(0x200, 5)), {.ram_fill = fill});
        std::vector<uint8_t> first(console.ram().begin(), console.ram().end());
        console.run_frame();
        console.power_cycle();
        EXPECT_EQ(std::vector(console.ram().begin(), console.ram().end()), first);
        return first;
    };
    using Kind = RamFill::Kind;
    EXPECT_EQ(at_power_on({Kind::Zeros}), std::vector<uint8_t>(2048, 0));
    EXPECT_EQ(at_power_on({Kind::Ones}), std::vector<uint8_t>(2048, 0xFF));
    EXPECT_EQ(at_power_on({})[3], 0);
    EXPECT_EQ(at_power_on({})[4], 0xFF);
    // MT19937-64 begins with 14514284786278117030 from this seed.
    EXPECT_EQ(at_power_on({Kind::Random, 5489})[0], 14514284786278117030U % 256);
    EXPECT_NE(at_power_on({Kind::Random, 1}), at_power_on({Kind::Random, 2}));
}

TEST(Console, AJammedCpuStillEndsFrames) {
    Console console(small_cart(store(0x2000, 0x80) + Code{0x02}, kCountAt0));
    for (int frame = 0; frame < 3; frame++) EXPECT_EQ(console.run_frame(), RunEnd::Frame);
    EXPECT_EQ(console.peek(0), 0);
}

}  // namespace
}  // namespace ringside::test
