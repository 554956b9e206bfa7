// What the PPU has to draw with, as pictures and as lists.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "ringside/console.h"
#include "ringside/picture.h"

namespace ringside::machine {

struct Bitmap {
    Bitmap(int across, int down) : width(across), height(down), pixels(across * down) {}

    int width;
    int height;
    std::vector<uint32_t> pixels;  // as in Picture; 0 is transparent
};

// A tile's place in a nametable.
struct NamedTile {
    uint16_t address = 0;
    uint16_t attribute_address = 0;
    uint8_t tile = 0;
    uint8_t palette = 0;
};

struct Sprite {
    bool is_on_screen() const { return y < 239; }
    // "at 120,64, tile $1F, palette 5, mirrored"
    std::string text() const;

    uint8_t x = 0;
    uint8_t y = 0;  // as stored: the line above its first
    uint8_t tile = 0;
    uint8_t palette = 0;  // 4-7
    int height = 8;
    uint16_t pattern_address = 0;
    bool is_behind = false;
    bool is_mirrored = false;
    bool is_upside_down = false;
};

// In tiles, of the four nametables laid out as 64 by 60.
NamedTile named_tile(const Console& console, int column, int row);
Sprite sprite_of(const Console& console, int index);

// 256 tiles: a pattern table of the PPU's bus, or any 4 KiB of CHR.
struct TilePage {
    std::string name;  // "$1000", or "$1000 after $FD"
    Cell start{};
    std::optional<bool> is_chosen{};  // by its latch, on a board that has them
};

// The two pattern tables. With latches, four: each table after tile $FD, then each after $FE.
std::vector<TilePage> pattern_pages(const Console& console);
// Up to four banks of CHR, whether or not they are switched in.
std::vector<TilePage> chr_pages(const Console& console, size_t first_bank);

class Painter {
public:
    static constexpr int kGreys = 8;  // a palette after the console's own eight

    Painter(const Console& console, const ColorTable& colors)
        : console_(console), colors_(colors) {}

    // 128 pixels square, in two columns.
    Bitmap pages(const std::vector<TilePage>& pages, int palette) const;
    // 512 by 480. Tiles $FD and $FE work a board's latches as they would on the screen.
    Bitmap nametables() const;
    // Eight sprites across, each in a cell of 8 by 16.
    Bitmap sprites() const;
    // A pixel for each of the 32 entries, sixteen across.
    Bitmap palettes() const;

private:
    using Inks = std::array<uint32_t, 4>;

    Inks inks_of(int palette) const;
    void draw_tile(Bitmap& image, int x, int y, Cell pattern, const Inks& inks,
                   const Sprite& pose = {}) const;
    void draw_nametable(Bitmap& image, int first_column, int first_row) const;

    const Console& console_;
    const ColorTable& colors_;
};

}  // namespace ringside::machine
