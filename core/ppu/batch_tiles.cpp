// The background, a run of whole tiles at a time.
#include <algorithm>
#include <cstring>

#include "ppu/ppu.h"

namespace ringside {
namespace {

// The palette of each tile from `v` to the nametable's edge, two bits each.
uint64_t palettes_along_row(const Cartridge& cart, VramAddress v) {
    constexpr uint64_t kLowPairs = 0x0303030303030303;
    uint64_t attributes = 0;
    std::memcpy(&attributes, cart.ppu_memory(v.attribute_address() & ~7), sizeof attributes);
    attributes >>= v.bits >> 4 & 4;
    // A byte's left and right palettes each serve two columns.
    const uint64_t columns = (attributes & kLowPairs) * 0x05 | (attributes >> 2 & kLowPairs) * 0x50;
    return columns >> v.column() * 2;
}

// With no early exit, this compiles to a few vector instructions.
bool has_latch_tile(const uint8_t* nametable_row) {
    uint8_t found = 0;
    for (int column = 0; column < 32; column++) found |= is_latch_tile(nametable_row[column]);
    return found != 0;
}

}  // namespace

void Ppu::batch_visible_tiles(int count) {
    const int dots = count * 8;
    uint32_t* row = picture_row();
    const bool hit_possible = sprite_zero_loaded_ && (status_ & kSpriteZeroHit) == 0 &&
                              units_[0].pixels != 0 && !is_prerender_line();
    // Tiles that nobody looks at leave no trace, once two more have pushed them out of the shifter.
    const int unseen = row || hit_possible || board_answers() ? 0 : std::max(count - 2, 0);

    TileWords words;
    words[unseen] = static_cast<uint32_t>(shifter_);
    words[unseen + 1] = static_cast<uint32_t>(shifter_ >> 32);
    note_tile_a12(count);
    skip_tiles(unseen);
    fetch_tiles(count - unseen, &words[unseen + 2]);
    shifter_ = words[count] | uint64_t{words[count + 1]} << 32;

    if (row || hit_possible) {
        // Hidden background is transparent.
        const int hidden = std::clamp(background_start() - (dot_ - 1), 0, dots);
        if (hidden != 0) {
            std::fill_n(words.begin(), hidden / 8, 0);
            words[hidden / 8] &= ~0U << fine_x_ * 4;
        }
        if (hit_possible) find_sprite_zero_hit(words, dots);
        if (row) {
            if (colours_stale_) refresh_colours();
            draw_background(words, count, row + dot_ - 1);
            draw_sprites(words, dots, row + dot_ - 1);
        }
    }
    advance_sprite_units(dots, true);
    batch_evaluation(dots);
    if (dot_ + dots == 257) v_.move_down();
    advance(dots);
}

// A12 is low for each tile's first four dots, which is too short for any but the first rise to
// count.
void Ppu::note_tile_a12(int count) {
    if (!includes_a12(cart_->ppu_watch)) return;
    drive_bus(0x2000, now_);
    if ((control_ & 0x10) == 0) return;
    drive_bus(0x1000, now_ + 4);
    if (count > 1) a12_fell_at_ = now_ + (count - 1) * 8;
    if (cart_->ppu_watch != PpuWatch::A12Falls) return;
    for (int tile = 1; tile < count; tile++) cart_->board().on_a12_fall();
}

void Ppu::fetch_tiles(int count, uint32_t* words) {
    if (board_answers()) return ask_board_for_tiles(count, words);
    const bool latches = cart_->ppu_watch == PpuWatch::LatchTiles;
    const unsigned table = background_pattern_address(0);
    const uint8_t* const* pages = &cart_->ppu_pages.read[table >> kPpuPageBits];
    const size_t fine_y = v_.fine_y();
    const uint8_t* pattern = nullptr;
    while (count > 0) {
        const int run = std::min(count, 32 - v_.column());
        const uint8_t* names = cart_->ppu_memory(v_.name_address());
        const uint8_t* end = names + run;
        uint64_t palettes = palettes_along_row(*cart_, v_);
        tile_ = end[-1];
        tile_palette_ = palettes >> (run - 1) * 2 & 3;
        for (; names != end; names++, palettes >>= 2) {
            const size_t tile = *names;
            pattern = pages[tile / 64] + tile % 64 * 16 + fine_y;
            *words++ = tile_pixels(pattern[0], pattern[8], palettes & 3);
            if (is_latch_tile(tile) && latches) [[unlikely]] {
                cart_->board().after_latch_tile_read(*cart_, table | tile << 4 | 8);
            }
        }
        v_.move_right(run);
        count -= run;
    }
    shifter_input_ = tile_palette_ << 2 | 2;
    bus_address_ = table | tile_ << 4 | 8;
    tile_low_ = pattern[0];
    bus_data_ = pattern[8];
}

void Ppu::skip_tiles(int count) {
    if (cart_->ppu_watch != PpuWatch::LatchTiles) return v_.move_right(count);
    while (count > 0) {
        const int run = std::min(count, 32 - v_.column());
        const uint8_t* names = cart_->ppu_memory(v_.name_address());
        if (has_latch_tile(names - v_.column())) {
            // Only the last one leaves a mark.
            int index = run - 1;
            while (index > 0 && !is_latch_tile(names[index])) index--;
            read_memory(background_pattern_address(names[index]) | 8);
        }
        v_.move_right(run);
        count -= run;
    }
}

void Ppu::draw_background(const TileWords& words, int count, uint32_t* row) {
    if (colour_pairs_stale_) refresh_colour_pairs();
    const int fine_x = fine_x_;
    for (int tile = 0; tile < count; tile++) {
        const uint32_t pixels = pixels_at(&words[tile], fine_x);
#pragma GCC unroll 4
        for (int pair = 0; pair < 4; pair++, row += 2) {
            std::memcpy(row, &colour_pairs_[pixels >> pair * 8 & 0xFF], sizeof(ColourPair));
        }
    }
}

}  // namespace ringside
