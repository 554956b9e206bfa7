// The background, a run of whole tiles at a time.
#include <algorithm>

#include "ppu/ppu.h"

namespace ringside {

void Ppu::batch_visible_tiles(int count) {
    const int dots = count * 8;
    uint32_t* row = picture_row();
    const bool hit_possible = sprite_zero_loaded_ && (status_ & kSpriteZeroHit) == 0 &&
                              units_[0].pixels != 0 && !is_prerender_line();
    // Tiles that nobody looks at leave no trace, once two more have pushed them out of the shifter.
    const int unseen = row || hit_possible ? 0 : std::max(count - 2, 0);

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
    if (cart_->ppu_watch != PpuWatch::A12) return;
    drive_bus(0x2000, now_);
    if ((control_ & 0x10) == 0) return;
    drive_bus(0x1000, now_ + 4);
    if (count > 1) a12_fell_at_ = now_ + (count - 1) * 8;
}

void Ppu::fetch_tiles(int count, uint32_t* words) {
    const PpuPages& pages = cart_->ppu_pages;
    const bool latches = cart_->ppu_watch == PpuWatch::LatchTiles;
    const unsigned table = background_pattern_address(0);
    VramAddress v = v_;
    unsigned tile = 0;
    unsigned palette = 0;
    uint8_t low = 0;
    uint8_t high = 0;
    while (count > 0) {
        // Until the edge of a nametable, only the column changes.
        const uint8_t* nametable = pages.read[v.name_address() >> kPpuPageBits];
        const uint8_t* names = nametable + (v.bits & 0x3E0);
        const uint8_t* attributes = nametable + (v.attribute_address() & 0x3F8);
        const unsigned half = v.bits >> 4 & 4;
        const unsigned run = std::min(count, 32 - v.column());
        for (unsigned column = v.column(), end = column + run; column < end; column++) {
            tile = names[column];
            palette = attributes[column / 4] >> (half | (column & 2)) & 3;
            const unsigned address = table | tile << 4;
            const uint8_t* pattern = pages.read[address >> kPpuPageBits] + address % kPpuPageSize;
            low = pattern[0];
            high = pattern[8];
            *words++ = tile_pixels(low, high, palette);
            if (is_latch_tile(tile) && latches) [[unlikely]] {
                cart_->board().after_latch_tile_read(*cart_, address | 8);
            }
        }
        v.move_right(run);
        count -= run;
    }
    v_ = v;
    tile_ = tile;
    tile_palette_ = palette;
    tile_low_ = low;
    shifter_input_ = palette << 2 | 2;
    bus_address_ = table | tile << 4 | 8;
    bus_data_ = high;
}

void Ppu::skip_tiles(int count) {
    if (cart_->ppu_watch != PpuWatch::LatchTiles) return v_.move_right(count);
    for (; count > 0; count--) {
        const uint8_t tile = cart_->read_ppu_memory(v_.name_address());
        if (is_latch_tile(tile)) read_memory(background_pattern_address(tile) | 8);
        v_.move_right();
    }
}

void Ppu::draw_background(const TileWords& words, int count, uint32_t* row) const {
    for (int tile = 0; tile < count; tile++) {
        const uint32_t pixels = pixels_at(&words[tile], fine_x_);
#pragma GCC unroll 8
        for (int x = 0; x < 8; x++) *row++ = colours_[pixels >> x * 4 & 15];
    }
}

}  // namespace ringside
