#include "ringside/picture.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <numeric>

#include "ringside/console.h"
#include "support/small_cart.h"

namespace ringside::test {
namespace {

// The PPU's own signal at the middle of the screen: colour in bits 0-5, and emphasis above.
uint32_t signal_after(const Code& code, Region region = Region::Ntsc) {
    Picture picture;
    std::iota(picture.palette.begin(), picture.palette.end(), 0);
    Console console(small_cart(store_in_ppu(0x3F00, {0x16, 0x2A, 0x12}) + code),
                    {.region = region});
    for (int frame = 0; frame < 3; frame++) console.run_frame({.picture = &picture});
    return picture.pixels[120 * Picture::kWidth + 128];
}

TEST(Picture, ShowsTheBackdropWhileRenderingIsOff) {
    EXPECT_EQ(signal_after(store_in_ppu(0x2000, {})), 0x16);
}

TEST(Picture, ShowsThePaletteEntryThatTheAddressPointsAt) {
    EXPECT_EQ(signal_after(store_in_ppu(0x3F02, {})), 0x12);
    EXPECT_EQ(signal_after(store_in_ppu(0x3F02, {}) + store(0x2001, 0x08)), 0x16);
}

TEST(Picture, GreyscaleKeepsOnlyTheBrightness) {
    EXPECT_EQ(signal_after(store(0x2001, 0x09)), 0x10);
}

TEST(Picture, PalSwapsRedAndGreenEmphasis) {
    EXPECT_EQ(signal_after(store(0x2001, 0x28)), 0x16 | 0x040);
    EXPECT_EQ(signal_after(store(0x2001, 0x28), Region::Pal), 0x16 | 0x080);
    EXPECT_EQ(signal_after(store(0x2001, 0x88), Region::Pal), 0x16 | 0x100);
}

TEST(Picture, DrawsATileInItsColour) {
    const Code solid_tile = store_in_ppu(0x0000, {255, 255, 255, 255, 255, 255, 255, 255});
    EXPECT_EQ(signal_after(solid_tile + store(0x2001, 0x08)), 0x2A);
}

std::array<int, 3> rgb(int signal) {
    const uint32_t pixel = default_palette()[signal];
    return {int(pixel >> 16 & 255), int(pixel >> 8 & 255), int(pixel & 255)};
}

int strongest_channel(int signal) {
    const std::array<int, 3> channels = rgb(signal);
    return std::ranges::max_element(channels) - channels.begin();
}

TEST(Palette, HasTheKnownHues) {
    EXPECT_EQ(rgb(0x0F), (std::array{0, 0, 0}));
    EXPECT_EQ(rgb(0x30), (std::array{255, 255, 255}));
    EXPECT_EQ(strongest_channel(0x16), 0);
    EXPECT_EQ(strongest_channel(0x1A), 1);
    EXPECT_EQ(strongest_channel(0x12), 2);
}

TEST(Palette, EmphasisDimsTheOtherChannels) {
    for (int channel = 0; channel < 3; channel++) {
        const int emphasised = 0x10 | 0x40 << channel;
        EXPECT_EQ(strongest_channel(emphasised), channel);
        EXPECT_LT(rgb(emphasised)[(channel + 1) % 3], rgb(0x10)[0]);
    }
}

}  // namespace
}  // namespace ringside::test
