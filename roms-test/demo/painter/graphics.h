// Cuts drawings into what the PPU shows: CHR banks, a nametable, palettes and sprite lists.
//
// The opponent is made of 8x16 sprites. The player is background: each of his poses is a CHR bank
// of its own, which the MMC2's latch tiles switch to in the middle of the screen and back.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "canvas.h"

namespace painter {

struct Ink {
    int color = 0;
    char stand_in = kClear;  // drawn in its place where a palette lacks it
};

class Graphics {
public:
    // Where a sprite drawing's feet are.
    static constexpr Point kSpriteOrigin{128, 192};

    void add_ink(char letter, Ink ink) { inks_[letter] = ink; }
    // Four palettes of three letters each, for all that follows.
    void use_palettes(const std::string& name, const std::vector<std::string>& palettes);

    // Tiles that the program places itself, numbered row after row from `name`.
    void add_tiles(const std::string& name, const Canvas& canvas, Point size);
    void add_player_pose(const std::string& name, const Canvas& canvas);
    // Comes after every pose of the player, since it makes room for them all.
    void add_screen(const std::string& name, const Canvas& canvas);
    void add_sprite(const std::string& name, const Canvas& canvas);

    const std::string& source() const { return source_; }
    std::string chr() const;

private:
    using Bank = std::vector<std::string>;  // patterns: 16 bytes a tile, 32 a sprite

    struct Piece {
        int x = 0;
        int y = 0;
        int palette = 0;
        std::string pixels;
    };

    int best_palette(const std::string& pixels) const;
    std::string pattern(const std::string& pixels, int palette) const;
    std::vector<Piece> cover(const Canvas& canvas) const;
    void add_second_layer(std::vector<Piece>& pieces) const;
    int player_tile(int column, int row);
    void emit(const std::string& label, const std::vector<int>& bytes);

    std::map<char, Ink> inks_;
    std::vector<std::string> palettes_;
    std::vector<Canvas> player_poses_;
    std::vector<Bank> banks_{1};  // scenery, then the player's poses, then sprites
    size_t first_sprite_bank_ = 0;
    std::string source_;
};

}  // namespace painter
