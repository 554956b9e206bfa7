// The NESdev wiki: "PPU power up state" and "PPU OAM".
#include <gtest/gtest.h>

#include "ringside/console.h"
#include "support/small_cart.h"
#include "support/sync_check.h"

namespace ringside::test {
namespace {

// The cycle at which a loop that writes to $2000 first gets through.
uint64_t first_write_taken(Console& console) {
    const uint64_t start = console.cycle();
    while (console.ppu().control == 0) console.run_frame({.until_cycle = console.cycle() + 1});
    return console.cycle() - start;
}

TEST(PpuWarmUp, IgnoresWritesForAFrameAfterPowerAndReset) {
    const auto rom = small_cart(store(0x2003, 7) + store(0x2000, 4) + Code{0x4C, 0x05, 0xE0});
    Console famicom(rom);
    EXPECT_LT(first_write_taken(famicom), 20U);
    for (const auto& [region, cycles] : {std::pair{Region::Ntsc, 29'658}, {Region::Pal, 33'132}}) {
        Console console(rom, {.region = region, .ppu_warm_up = true});
        console.run_frame({.until_cycle = 100});
        EXPECT_EQ(console.ppu().oam_address, 7);
        famicom.load_state(console.save_state());
        EXPECT_NEAR(first_write_taken(famicom), cycles - 100 + 7, 15);
        famicom.reset();
        EXPECT_NEAR(first_write_taken(famicom), cycles, 15);
    }
}

// Copies a page of $55s to sprite memory, and then sets $2001.
Console with_sprites(uint8_t mask, const Hardware& hardware) {
    const Code fill = {0xA9, 0x55, 0x9D, 0x00, 0x02, 0xE8, 0xD0, 0xFA};
    return Console(small_cart(fill + store(0x4014, 2) + store(0x2001, mask)), hardware);
}

int intact_sprites(Console console, uint64_t cycle = 100'000) {
    while (console.cycle() < cycle) console.run_frame({.until_cycle = cycle});
    int count = 0;
    for (int sprite = 0; sprite < 64; sprite++)
        count += console.peek(Space::Oam, sprite * 4) == 0x55;
    return count;
}

TEST(OamDecay, FadesSpritesOnlyWhileNothingRefreshesThem) {
    const Console idle = with_sprites(0, {.oam_decay = true});
    EXPECT_EQ(intact_sprites(idle, 5400), 64)
        << "as long after the copy as vertical blanking lasts";
    EXPECT_LT(intact_sprites(idle), 4);
    EXPECT_EQ(intact_sprites(with_sprites(0x08, {.oam_decay = true})), 64);
    EXPECT_EQ(intact_sprites(with_sprites(0, {})), 64);
    EXPECT_EQ(intact_sprites(with_sprites(0, {.region = Region::Pal, .oam_decay = true})), 64);
    Console loaded = with_sprites(0, {});
    loaded.load_state(idle.save_state());
    EXPECT_LT(intact_sprites(loaded), 4);
}

// The loop copies sprites and counts into $2001, with pauses of up to 80 lines.
TEST(HardwareOptions, RunAlikeInEveryMode) {
    const Code pause = {0xE6, 0x10, 0xA5, 0x10, 0x29, 0x07, 0xA8,
                        0xC8, 0xCA, 0xD0, 0xFD, 0x88, 0xD0, 0xFA};
    const Code set_mask = {0xA5, 0x10, 0x0A, 0x0A, 0x29, 0x18, 0x8D, 0x01, 0x20, 0xAD, 0x04, 0x20};
    const Code loop = store(0x4014, 0xE0) + pause + set_mask + pause + Code{0x4C, 0x00, 0xE0};
    EXPECT_TRUE(runs_alike_in_every_mode(
        Console(small_cart(loop), {.ppu_warm_up = true, .oam_decay = true}), 12));
}

}  // namespace
}  // namespace ringside::test
