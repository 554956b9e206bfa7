#include "graphics.h"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

namespace painter {
namespace {

constexpr size_t kBankBytes = 4096;
constexpr size_t kBanks = 32;
constexpr size_t kSpritesPerBank = 128;
constexpr size_t kSpritesPerLine = 8;
constexpr size_t kSpritesPerScreen = 64;

// The player's bank is showing between these two tiles of each row. The PPU may fetch tile $FE for
// an unused sprite, so that one must be the latch that returns to the scenery.
constexpr int kEnterPlayerTile = 0xFD;
constexpr int kLeavePlayerTile = 0xFE;
constexpr int kBlankPlayerTile = 0xFF;
constexpr int kEnterColumn = 7;
constexpr int kLeaveColumn = 24;
constexpr int kFirstPlayerRow = 12;
constexpr int kLastPlayerRow = 27;
constexpr int kPlayerPalette = 3;

void require(bool holds, const char* problem) {
    if (!holds) throw std::runtime_error(problem);
}

int find_or_add(std::vector<std::string>& bank, const std::string& pattern) {
    const auto index = std::find(bank.begin(), bank.end(), pattern) - bank.begin();
    if (index == std::ssize(bank)) bank.push_back(pattern);
    return static_cast<int>(index);
}

bool in_player_area(int column, int row) {
    return row >= kFirstPlayerRow && row <= kLastPlayerRow && column > kEnterColumn &&
           column < kLeaveColumn;
}

// The pixels that a palette can show, or else those that it cannot.
std::string select(std::string pixels, const std::string& palette, bool shown) {
    for (char& ink : pixels) {
        if ((palette.find(ink) != std::string::npos) != shown) ink = kClear;
    }
    return pixels;
}

auto inked(const std::string& pixels) {
    return std::ssize(pixels) - std::count(pixels.begin(), pixels.end(), kClear);
}

}  // namespace

void Graphics::use_palettes(const std::string& name, const std::vector<std::string>& palettes) {
    palettes_ = palettes;
    std::vector<int> colors;
    for (const std::string& palette : palettes) {
        for (const char letter : kClear + palette) colors.push_back(inks_.at(letter).color);
    }
    require(colors.size() == 16, "there must be four palettes of three inks");
    emit(name, colors);
}

// An ink without a stand-in counts for more: its loss would show.
int Graphics::best_palette(const std::string& pixels) const {
    std::vector<int> scores(palettes_.size());
    for (size_t i = 0; i < scores.size(); ++i) {
        for (const char ink : select(pixels, palettes_[i], true)) {
            if (ink != kClear) scores[i] += inks_.at(ink).stand_in == kClear ? 16 : 1;
        }
    }
    return static_cast<int>(std::max_element(scores.begin(), scores.end()) - scores.begin());
}

std::string Graphics::pattern(const std::string& pixels, int palette) const {
    const std::string letters = kClear + palettes_.at(palette);
    std::string bytes(pixels.size() / 4, '\0');
    for (size_t i = 0; i < pixels.size(); ++i) {
        size_t value = letters.find(pixels[i]);
        if (value == std::string::npos) value = letters.find(inks_.at(pixels[i]).stand_in, 1);
        if (value == std::string::npos) value = 2;
        for (size_t plane = 0; plane < 2; ++plane) {
            char& byte = bytes[i / 64 * 16 + plane * 8 + i / 8 % 8];
            byte = static_cast<char>(byte << 1 | (value >> plane & 1));
        }
    }
    return bytes;
}

void Graphics::add_tiles(const std::string& name, const Canvas& canvas, Point size) {
    source_ += fmt::format("{} = {}\n", name, banks_[0].size());
    for (int row = 0; row < size.y; ++row) {
        for (int column = 0; column < size.x; ++column) {
            banks_[0].push_back(pattern(canvas.cut(column * 8, row * 8, 8, 8), 0));
        }
    }
}

void Graphics::add_player_pose(const std::string& name, const Canvas& canvas) {
    source_ += fmt::format("{} = {}\n", name, player_poses_.size());
    player_poses_.push_back(canvas);
    banks_.emplace_back();
}

// A cell that any pose touches gets the same tile number in every pose's bank.
int Graphics::player_tile(int column, int row) {
    const auto cell = [&](const Canvas& pose) { return pose.cut(column * 8, row * 8, 8, 8); };
    if (std::all_of(player_poses_.begin(), player_poses_.end(),
                    [&](const Canvas& pose) { return is_clear(cell(pose)); })) {
        return kBlankPlayerTile;
    }
    for (size_t i = 0; i < player_poses_.size(); ++i) {
        banks_[1 + i].push_back(pattern(cell(player_poses_[i]), kPlayerPalette));
    }
    require(banks_[1].size() <= kEnterPlayerTile, "the player's poses cover too many tiles");
    return static_cast<int>(banks_[1].size()) - 1;
}

void Graphics::add_screen(const std::string& name, const Canvas& canvas) {
    std::vector<int> nametable(1024);
    for (int row = 0; row < 30; ++row) {
        for (int column = 0; column < 32; ++column) {
            int palette = best_palette(canvas.cut(column / 2 * 16, row / 2 * 16, 16, 16));
            int& tile = nametable[row * 32 + column];
            if (in_player_area(column, row)) {
                palette = kPlayerPalette;
                tile = player_tile(column, row);
            } else if (in_player_area(column + 1, row)) {
                tile = kEnterPlayerTile;
            } else if (in_player_area(column - 1, row)) {
                tile = kLeavePlayerTile;
            } else {
                tile =
                    find_or_add(banks_[0], pattern(canvas.cut(column * 8, row * 8, 8, 8), palette));
            }
            nametable[960 + row / 4 * 8 + column / 4] |= palette << ((row & 2) * 2 + (column & 2));
        }
    }
    require(banks_[0].size() <= kEnterPlayerTile, "the scenery has too many different tiles");
    emit(name, nametable);
    first_sprite_bank_ = banks_.size();
}

std::vector<Graphics::Piece> Graphics::cover(const Canvas& canvas) const {
    std::vector<Piece> pieces;
    for (int y = 0; y < Canvas::kHeight; y += 16) {
        const size_t before = pieces.size();
        for (int x = 0; x + 8 <= Canvas::kWidth; ++x) {
            if (is_clear(canvas.cut(x, y, 1, 16))) continue;
            const std::string pixels = canvas.cut(x, y, 8, 16);
            pieces.push_back({x, y, best_palette(pixels), pixels});
            x += 7;
        }
        if (pieces.size() - before > kSpritesPerLine) {
            throw std::runtime_error(fmt::format("the 16 lines from y={} need more than 8 sprites",
                                                 y - kSpriteOrigin.y));
        }
    }
    require(pieces.size() <= kSpritesPerScreen, "the pose needs more than 64 sprites");
    return pieces;
}

// Spends spare sprites on the inks that a piece's palette lacks, the largest losses first.
void Graphics::add_second_layer(std::vector<Piece>& pieces) const {
    std::vector<Piece> extras;
    for (const Piece& piece : pieces) {
        const std::string lost = select(piece.pixels, palettes_[piece.palette], false);
        const int palette = best_palette(lost);
        extras.push_back({piece.x, piece.y, palette, select(lost, palettes_[palette], true)});
    }
    std::stable_sort(extras.begin(), extras.end(), [](const Piece& a, const Piece& b) {
        return inked(a.pixels) > inked(b.pixels);
    });
    for (const Piece& extra : extras) {
        const size_t on_line = std::count_if(
            pieces.begin(), pieces.end(), [&](const Piece& other) { return other.y == extra.y; });
        if (inked(extra.pixels) > 2 && on_line < kSpritesPerLine &&
            pieces.size() < kSpritesPerScreen) {
            pieces.insert(pieces.begin(), extra);  // earlier sprites are in front
        }
    }
}

void Graphics::add_sprite(const std::string& name, const Canvas& canvas) {
    require(first_sprite_bank_ != 0, "sprites must come after the screen");
    std::vector<Piece> pieces = cover(canvas);
    add_second_layer(pieces);
    for (size_t number = first_sprite_bank_; number < kBanks; ++number) {
        if (number == banks_.size()) banks_.emplace_back();
        Bank bank = banks_[number];
        std::vector<int> bytes{static_cast<int>(number), static_cast<int>(pieces.size())};
        for (const Piece& piece : pieces) {
            const int tile = find_or_add(bank, pattern(piece.pixels, piece.palette)) * 2;
            bytes.insert(bytes.end(), {piece.y - static_cast<int>(kSpriteOrigin.y), tile,
                                       piece.palette, piece.x - static_cast<int>(kSpriteOrigin.x)});
        }
        if (bank.size() > kSpritesPerBank) continue;
        banks_[number] = bank;
        emit(name, bytes);
        return;
    }
    throw std::runtime_error("CHR ROM is full");
}

void Graphics::emit(const std::string& label, const std::vector<int>& bytes) {
    source_ += label + ":";
    for (size_t i = 0; i < bytes.size(); ++i) {
        source_ += fmt::format("{}${:02X}", i % 32 == 0 ? "\n    .byte " : ",", bytes[i] & 0xFF);
    }
    source_ += '\n';
}

std::string Graphics::chr() const {
    std::string bytes;
    for (size_t number = 0; number < banks_.size(); ++number) {
        for (const std::string& tile : banks_[number]) bytes += tile;
        bytes.resize((number + 1) * kBankBytes);
    }
    return bytes;
}

}  // namespace painter
