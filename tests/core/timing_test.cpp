// Figures from the NESdev wiki, "Cycle reference chart".
#include <gtest/gtest.h>

#include "ringside/console.h"
#include "support/small_cart.h"

namespace ringside::test {
namespace {

double cycles_per_frame(Region region, uint8_t mask) {
    constexpr int kFrames = 600;
    Console console(small_cart(store(0x2001, mask)), {.region = region});
    console.run_frame();
    const uint64_t start = console.cycle();
    for (int frame = 0; frame < kFrames; frame++) console.run_frame();
    return static_cast<double>(console.cycle() - start) / kFrames;
}

TEST(Timing, FramesHaveTheirRegionsLength) {
    EXPECT_NEAR(cycles_per_frame(Region::Ntsc, 0x00), 341 * 262 / 3.0, 0.01);
    EXPECT_NEAR(cycles_per_frame(Region::Ntsc, 0x18), 29780.5, 0.01);
    EXPECT_NEAR(cycles_per_frame(Region::Pal, 0x18), 33247.5, 0.01);
    EXPECT_NEAR(cycles_per_frame(Region::Dendy, 0x18), 35464, 0.01);
}

TEST(Timing, FrameRatesAreTheHardwares) {
    const auto rate = [](Region region) {
        return Console(small_cart({}), {.region = region}).frames_per_second();
    };
    EXPECT_NEAR(rate(Region::Ntsc), 60.0988, 0.0001);
    EXPECT_NEAR(rate(Region::Pal), 50.0070, 0.0001);
    EXPECT_NEAR(rate(Region::Dendy), 50.0070, 0.0001);
}

int nmi_scanline(Region region) {
    Console console(small_cart(store(0x2000, 0x80)), {.region = region});
    while (console.registers().pc != kHandlerStart && console.frame() < 3) {
        console.run_frame({.until_cycle = console.cycle() + 1});
    }
    return console.ppu().scanline;
}

TEST(Timing, DendyDelaysItsNmiByFiftyLines) {
    EXPECT_EQ(nmi_scanline(Region::Ntsc), 241);
    EXPECT_EQ(nmi_scanline(Region::Pal), 241);
    EXPECT_EQ(nmi_scanline(Region::Dendy), 291);
}

uint64_t cycles_of_last_instruction(const Code& code) {
    Console console(small_cart(code));
    uint64_t before = 0;
    while (console.registers().pc != kProgramStart + code.bytes.size()) {
        before = console.cycle();
        console.run_frame({.until_cycle = before + 1});
    }
    return console.cycle() - before;
}

TEST(Timing, IndexingAcrossAPageCostsReadsACycle) {
    const Code x_is_1 = {0xA2, 1};
    EXPECT_EQ(cycles_of_last_instruction(x_is_1 + Code{0xBD, 0x00, 0x02}), 4);  // LDA $0200,X
    EXPECT_EQ(cycles_of_last_instruction(x_is_1 + Code{0xBD, 0xFF, 0x02}), 5);  // LDA $02FF,X
    EXPECT_EQ(cycles_of_last_instruction(x_is_1 + Code{0x9D, 0x00, 0x02}), 5);  // STA $0200,X
    EXPECT_EQ(cycles_of_last_instruction(x_is_1 + Code{0xFE, 0x00, 0x02}), 7);  // INC $0200,X
}

TEST(Timing, SpriteDmaTakes513Or514Cycles) {
    const Code dma_then_nop = store(0x4014, 2) + Code{0xEA};
    const uint64_t even = cycles_of_last_instruction(dma_then_nop) - 2;
    const uint64_t odd = cycles_of_last_instruction(Code{0xA5, 0} + dma_then_nop) - 2;
    EXPECT_EQ(std::min(even, odd), 513);
    EXPECT_EQ(std::max(even, odd), 514);
}

}  // namespace
}  // namespace ringside::test
