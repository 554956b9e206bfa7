#include "machine/graphics.h"

#include <fmt/core.h>

#include <algorithm>

namespace ringside::machine {
namespace {

constexpr size_t kTileBytes = 16;
constexpr size_t kTableBytes = 0x1000;

}  // namespace

NamedTile named_tile(const Console& console, int column, int row) {
    const int table = 0x2000 + column / 32 * 0x400 + row / 30 * 0x800;
    column %= 32;
    row %= 30;
    const uint16_t address = table + row * 32 + column;
    const uint16_t attributes = table + 0x3C0 + row / 4 * 8 + column / 4;
    const uint8_t palette = console.peek(Space::Ppu, attributes) >> ((row & 2) * 2 + (column & 2));
    return {address, attributes, console.peek(Space::Ppu, address), uint8_t(palette & 3)};
}

Sprite sprite_of(const Console& console, int index) {
    const auto byte = [&](int which) { return console.peek(Space::Oam, index * 4 + which); };
    const uint8_t control = console.ppu().control;
    const bool is_tall = (control & 0x20) != 0;
    const uint8_t tile = byte(1);
    const uint16_t pattern =
        is_tall ? (tile & 1) << 12 | (tile & 0xFE) << 4 : (control & 8) << 9 | tile << 4;
    return {.x = byte(3),
            .y = byte(0),
            .tile = tile,
            .palette = uint8_t(4 + (byte(2) & 3)),
            .height = is_tall ? 16 : 8,
            .pattern_address = pattern,
            .is_behind = (byte(2) & 0x20) != 0,
            .is_mirrored = (byte(2) & 0x40) != 0,
            .is_upside_down = (byte(2) & 0x80) != 0};
}

std::string Sprite::text() const {
    return fmt::format("at {},{}, tile ${:02X}, palette {}{}{}{}", x, y, tile, palette,
                       is_mirrored ? ", mirrored" : "", is_upside_down ? ", upside down" : "",
                       is_behind ? ", behind" : "");
}

std::vector<TilePage> pattern_pages(const Console& console) {
    const std::optional<ChrLatches> latches = console.chr_latches();
    if (!latches) return {{"$0000", {Space::Ppu, 0}}, {"$1000", {Space::Ppu, kTableBytes}}};
    std::vector<TilePage> pages;
    for (const int side : {0, 1}) {
        for (const int table : {0, 1}) {
            const ChrLatch& latch = (*latches)[table];
            const size_t start = latch.banks[side] * kTableBytes % console.size(Space::Chr);
            pages.push_back({fmt::format("${}000 after ${:X}", table, 0xFD + side),
                             {Space::Chr, start},
                             latch.side == side});
        }
    }
    return pages;
}

std::vector<TilePage> chr_pages(const Console& console, size_t first_bank) {
    const size_t end = std::min(first_bank + 4, console.size(Space::Chr) / kTableBytes);
    std::vector<TilePage> pages;
    for (size_t bank = first_bank; bank < end; bank++) {
        pages.push_back({fmt::format("Bank {}", bank), {Space::Chr, bank * kTableBytes}});
    }
    return pages;
}

Painter::Inks Painter::inks_of(int palette) const {
    if (palette == kGreys) return {0xFF000000, 0xFF555555, 0xFFAAAAAA, 0xFFFFFFFF};
    Inks inks{};
    for (size_t i = 0; i < inks.size(); i++) {
        inks[i] = colors_[console_.peek(Space::Palette, i == 0 ? 0 : palette * 4 + i) & 0x3F];
    }
    return inks;
}

void Painter::draw_tile(Bitmap& image, int x, int y, Cell pattern, const Inks& inks,
                        const Sprite& pose) const {
    for (int row = 0; row < 8; row++) {
        const size_t address = pattern.address + (pose.is_upside_down ? 7 - row : row);
        const int low = console_.peek(pattern.space, address);
        const int high = console_.peek(pattern.space, address + 8);
        for (int column = 0; column < 8; column++) {
            const int bit = pose.is_mirrored ? column : 7 - column;
            image.pixels[(y + row) * image.width + x + column] =
                inks[(low >> bit & 1) | (high >> bit & 1) << 1];
        }
    }
}

Bitmap Painter::pages(const std::vector<TilePage>& pages, int palette) const {
    const int count = static_cast<int>(pages.size());
    Bitmap image(256, std::max((count + 1) / 2, 1) * 128);
    const Inks inks = inks_of(palette);
    for (int page = 0; page < count; page++) {
        const auto [space, start] = pages[page].start;
        for (int tile = 0; tile < 256; tile++) {
            draw_tile(image, page % 2 * 128 + tile % 16 * 8, page / 2 * 128 + tile / 16 * 8,
                      {space, start + tile * kTileBytes}, inks);
        }
    }
    return image;
}

void Painter::draw_nametable(Bitmap& image, int first_column, int first_row) const {
    const size_t table = console_.ppu().control >> 4 & 1;
    const std::array<Inks, 4> inks{inks_of(0), inks_of(1), inks_of(2), inks_of(3)};
    const std::optional<ChrLatches> latches = console_.chr_latches();
    Cell page{Space::Ppu, table * kTableBytes};
    for (int i = 0; i < 32 * 30; i++) {
        const int column = first_column + i % 32;
        const int row = first_row + i / 32;
        const NamedTile named = named_tile(console_, column, row);
        draw_tile(image, column * 8, row * 8, {page.space, page.address + named.tile * kTileBytes},
                  inks[named.palette]);
        if (latches && (named.tile == 0xFD || named.tile == 0xFE)) {
            page = {Space::Chr, (*latches)[table].banks[named.tile - 0xFD] * kTableBytes};
        }
    }
}

Bitmap Painter::nametables() const {
    Bitmap image(512, 480);
    for (int table = 0; table < 4; table++) draw_nametable(image, table % 2 * 32, table / 2 * 30);
    return image;
}

Bitmap Painter::sprites() const {
    Bitmap image(64, 128);
    for (int index = 0; index < 64; index++) {
        const Sprite sprite = sprite_of(console_, index);
        Inks inks = inks_of(sprite.palette);
        inks[0] = 0;
        const int last_half = sprite.height / 8 - 1;
        for (int half = 0; half <= last_half; half++) {
            const int source = sprite.is_upside_down ? last_half - half : half;
            draw_tile(image, index % 8 * 8, index / 8 * 16 + half * 8,
                      {Space::Ppu, sprite.pattern_address + source * kTileBytes}, inks, sprite);
        }
    }
    return image;
}

Bitmap Painter::palettes() const {
    Bitmap image(16, 2);
    for (size_t i = 0; i < image.pixels.size(); i++) {
        image.pixels[i] = colors_[console_.peek(Space::Palette, i) & 0x3F];
    }
    return image;
}

}  // namespace ringside::machine
