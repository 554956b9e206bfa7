#include <random>

#include "machine/channels.h"
#include "machine/fixtures.h"
#include "machine/graphics.h"
#include "machine/raster.h"

namespace ringside::test {
namespace {

// With random CHR ROM, random nametables and a random palette.
Console random_scene(const Code& setup, int mapper) {
    std::vector<uint8_t> file = small_cart_file(two_vblanks() + setup, {}, mapper);
    std::minstd_rand random(1);
    file[5] = 2;
    for (int i = 0; i < 0x4000; i++) file.push_back(random() >> 8);
    Console console(Rom::parse(file));
    for (size_t i = 0; i < 0x800; i++) console.poke(Space::Nametables, i, random() >> 8 & 0x7F);
    for (size_t i = 0; i < 32; i++) console.poke(Space::Palette, i, random() >> 8 & 0x3F);
    return console;
}

// The PPU is the judge: what it drew must be what lies under the scroll window.
void expect_window_matches_picture(session::Session& session,
                                   const std::vector<machine::ScrollBand>& expected) {
    Picture picture;
    session.runner().set_output(&picture, nullptr);
    run_frames(session, 6);
    ASSERT_EQ(machine::Raster(session).scroll_bands(), expected);
    const machine::Bitmap tables =
        machine::Painter(session.console(), picture.palette).nametables();
    for (const auto& [first, lines, left, top] : expected) {
        for (int i = 0; i < lines * 256; i++) {
            ASSERT_EQ(picture.pixels[first * 256 + i],
                      tables.pixels[(top + i / 256) % 480 * 512 + (left + i % 256) % 512])
                << "line " << first + i / 256 << ", x " << i % 256;
        }
    }
}

TEST(Nametables, MatchThePictureUnderTheScrollWindow) {
    session::Session session(random_scene(
        store(0x2000, 0x13) + store(0x2005, 77) + store(0x2005, 99) + store(0x2001, 0x0A), 0));
    expect_window_matches_picture(session, {{0, 240, 256 + 77, 240 + 99}});
}

TEST(Nametables, FollowTheLatchesOfTheMmc2) {
    Console console = random_scene(
        store(0xD000, 1) + store(0xE000, 2) + store(0x2000, 0x10) + store(0x2001, 0x0A), 9);
    for (size_t row = 4; row < 20; row++) {
        console.poke(Space::Nametables, row * 32 + 8, 0xFD);
        console.poke(Space::Nametables, row * 32 + 20, 0xFE);
    }
    session::Session session(console);
    expect_window_matches_picture(session, {{0, 240, 0, 0}});
    const std::vector<machine::TilePage> pages = machine::pattern_pages(session.console());
    ASSERT_EQ(pages.size(), 4U);
    EXPECT_EQ(pages[1].start, (Cell{Space::Chr, 0x1000}));
    EXPECT_EQ(pages[1].is_chosen, false);
    EXPECT_EQ(pages[3].start, (Cell{Space::Chr, 0x2000}));
    EXPECT_EQ(pages[3].is_chosen, true);
}

TEST(Sprites, MatchThePictureInEveryPose) {
    for (const uint8_t control : {0x08, 0x20}) {
        Console console = random_scene(store(0x2000, control) + store(0x2001, 0x14), 0);
        for (size_t i = 0; i < 256; i++) {
            const size_t sprite = i / 4;
            const size_t bytes[] = {8 + sprite / 8 * 16, sprite * 3, sprite << 6 | sprite / 4 % 4,
                                    sprite % 8 * 8};
            console.poke(Space::Oam, i, bytes[i % 4]);
        }
        Picture picture;
        while (console.frame() < 5) console.run_frame({.picture = &picture});
        const machine::Painter painter(console, picture.palette);
        const machine::Bitmap sheet = painter.sprites();
        for (size_t i = 0; i < sheet.pixels.size(); i++) {
            ASSERT_EQ(picture.pixels[(9 + i / 64) * 256 + i % 64],
                      sheet.pixels[i] ? sheet.pixels[i] : painter.palettes().pixels[0])
                << i;
        }
    }
}

TEST(Patterns, HaveTwoPlanesATile) {
    Console console(small_cart({}));
    console.poke(Space::Chr, 0x1112, 0xA0);  // tile $11 of the second table, row 2
    console.poke(Space::Chr, 0x111A, 0x60);
    const machine::Bitmap image =
        machine::Painter(console, default_palette())
            .pages(machine::pattern_pages(console), machine::Painter::kGreys);
    EXPECT_THAT(std::span(image.pixels).subspan(10 * 256 + 136, 4),
                testing::ElementsAre(0xFF555555, 0xFFAAAAAA, 0xFFFFFFFF, 0xFF000000));
}

// Its NMI resets the scroll, waits for 10 turns of 1,286 cycles, and moves the picture to x = 40.
TEST(Raster, PlacesAMidFrameSplit) {
    const Code wait = {0xA0, 10, 0xA2, 0, 0xCA, 0xD0, 0xFD, 0x88, 0xD0, 0xF8};
    const Code handler =
        store(0x2005, 0) + store(0x2005, 0) + wait + store(0x2005, 40) + store(0x2005, 0);
    session::Session session{
        Console(small_cart(two_vblanks() + store(0x2000, 0x80) + store(0x2001, 8), handler))};
    run_frames(session, 6);
    machine::Raster raster(session);
    const std::vector<machine::RasterEvent> events = raster.events();
    ASSERT_EQ(events.size(), 5U);
    EXPECT_EQ(events[0].text(), "NMI");
    EXPECT_EQ(events[0].scanline, 241);
    // Two stores of 6 cycles, the wait of 2 + 12,859, and 5 cycles into the third store.
    const int dots = events[0].dot + 3 * (12 + 12'861 + 5);
    EXPECT_EQ(events[3].text(), "PPUSCROLL = $28");
    EXPECT_NEAR(events[3].scanline * 341 + events[3].dot, dots - 21 * 341, 1);
    const int split = events[3].scanline + (events[3].dot < 257 ? 1 : 2);
    EXPECT_THAT(raster.scroll_bands(),
                testing::ElementsAre(machine::ScrollBand{0, split, 0, 0},
                                     machine::ScrollBand{split, 240 - split, 40, split}));
    for (const int line : {0, 100, 239}) EXPECT_EQ(raster.console_at(line).ppu().scanline, line);
}

TEST(Channels, NameTheNote) {
    // 1,789,773 / (16 * 254) is 440.4 Hz.
    Console console(
        small_cart(store(0x4015, 1) + store(0x4000, 0x7C) + store(0x4002, 253) + store(0x4003, 8)));
    console.run_frame();
    const std::vector<machine::Voice> channels = machine::channels_of(console);
    EXPECT_EQ(channels[0].text(), "A4, 440 Hz, 25% duty");
    EXPECT_EQ(channels[0].volume, 12);
    EXPECT_FALSE(channels[1].is_sounding());
}

TEST(Channels, IncludeTheCartsOwn) {
    Console console(
        small_cart(store(0xA000, 0x39) + store(0xA001, 253) + store(0xA002, 0x80), {}, 24));
    console.run_frame();
    const std::vector<machine::Voice> channels = machine::channels_of(console);
    ASSERT_EQ(channels.size(), 8U);
    EXPECT_EQ(channels[6].name, "VRC6 pulse 2");
    EXPECT_EQ(channels[6].text(), "A4, 440 Hz, 25% duty");
    EXPECT_EQ(channels[6].volume, 9);
    EXPECT_FALSE(channels[7].is_sounding());
}

}  // namespace
}  // namespace ringside::test
