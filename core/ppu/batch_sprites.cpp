// Sprites, a run of dots at a time.
#include <algorithm>
#include <bit>
#include <cstring>

#include "ppu/ppu.h"

namespace ringside {
namespace {

// Bit 0 of those of a unit's pixels that fall from x = `first` up to `end`, if it starts at
// `start`.
uint32_t pixels_between(int start, int first, int end) {
    const uint64_t from = ~uint64_t{0} << std::clamp(first - start, 0, 8) * 4;
    const uint64_t beyond = ~uint64_t{0} << std::clamp(end - start, 0, 8) * 4;
    return static_cast<uint32_t>(from & ~beyond);
}

}  // namespace

void Ppu::batch_evaluation(int dots) {
    const int end = dot_ + dots;
    if (is_prerender_line() && dot_ <= 65 && end == 257) {
        oam.begin_search();
        oam.buffer = oam.secondary[0];
        oam.found_sprite_zero = false;
    } else if (dot_ == 1 && end == 257 && oam.address == 0) {
        if (oam.search_whole_line(line_, sprite_height())) status_ |= kOverflow;
    } else {
        for (int dot = dot_; dot < end; dot++) step_evaluation(dot);
    }
}

void Ppu::load_sprite_unit(int index, Dot when) {
    const uint8_t* sprite = &oam.secondary[index * 4];
    const uint8_t tile = sprite[1];
    const uint16_t row = (line_ & 0xFF) - sprite[0];
    SpriteUnit unit{.attributes = sprite[2], .wait = sprite[3]};
    const uint16_t address = sprite_pattern_address(tile, unit.attributes, row);
    if (includes_a12(cart_->ppu_watch)) {
        drive_bus(0x2000, when);
        drive_bus(address, when + 4);
    }
    const bool asks = board_answers();
    const uint8_t low =
        asks ? ask_board_for_sprite(address, when) : cart_->read_ppu_memory(address);
    const uint8_t high = asks ? bus_data_ : read_memory(address | 8);
    if (row < sprite_height()) unit.pixels = pattern_pixels(low, high, unit.is_mirrored());
    units_[index] = unit;
    sprite_row_ = row;
    tile_ = tile;
    oam.buffer = unit.wait;
    bus_address_ = address | 8;
    bus_data_ = high;
}

void Ppu::batch_sprite_loading(int count) {
    const int first = (dot_ - 257) / 8;
    const int end = dot_ + count * 8;
    const bool each_fetch_counts = board_answers() || cart_->ppu_watch == PpuWatch::A12Falls;
    for (int index = first; index < first + count; index++) {
        const Dot when = now_ + (index - first) * 8;
        const uint8_t* sprite = &oam.secondary[index * 4];
        load_sprite_unit(index, when);
        // Unused slots are all alike and have no pixels. Only the last leaves a mark on the bus.
        for (; sprite_row_ >= 16 && !each_fetch_counts && index + 2 < first + count; index++) {
            if (std::memcmp(sprite, &oam.secondary[index * 4 + 4], 4) != 0) break;
            units_[index + 1] = units_[index];
        }
    }
    oam.address = 0;
    oam.secondary_address = (first + count) * 4 & 31;
    sprite_zero_loaded_ = oam.found_sprite_zero;
    if (dot_ == 257) v_.set(VramAddress::kHorizontal, t_.bits);
    if (is_prerender_line() && dot_ <= 304 && end > 280) v_.set(VramAddress::kVertical, t_.bits);
    advance(count * 8);
}

void Ppu::advance_sprite_units(int dots, bool shifting) {
    for (SpriteUnit& unit : units_) {
        const int shifts = shifting ? std::clamp(dots - unit.wait, 0, 8) : 0;
        unit.pixels = static_cast<uint32_t>(uint64_t{unit.pixels} >> shifts * 4);
        unit.wait = std::max(unit.wait - dots, 0);
    }
}

void Ppu::find_sprite_zero_hit(const TileWords& words, int dots) {
    const SpriteUnit& unit = units_[0];
    if (unit.wait >= dots) return;
    const int x = dot_ - 1;
    const uint32_t counted = pixels_between(x + unit.wait, sprite_start(), std::min(x + dots, 255));
    const uint32_t background = pixels_at(words.data(), unit.wait + fine_x_);
    if ((opaque_pixels(unit.pixels) & opaque_pixels(background) & counted) != 0) {
        status_ |= kSpriteZeroHit;
    }
}

// Last to first, so that the first opaque sprite decides a pixel even if it is behind the
// background.
void Ppu::draw_sprites(const TileWords& words, int dots, uint32_t* row) const {
    const int x = dot_ - 1;
    for (int index = 7; index >= 0; index--) {
        const SpriteUnit& unit = units_[index];
        if (unit.pixels == 0 || unit.wait >= dots) continue;
        const uint32_t background = pixels_at(words.data(), unit.wait + fine_x_);
        const uint32_t covered = unit.is_behind() ? opaque_pixels(background) : 0;
        uint32_t drawn =
            opaque_pixels(unit.pixels) & pixels_between(x + unit.wait, sprite_start(), x + dots);
        for (; drawn != 0; drawn &= drawn - 1) {
            const int bit = std::countr_zero(drawn);
            const int colour = (covered >> bit & 1) != 0
                                   ? background >> bit & 15
                                   : unit.first_colour() | (unit.pixels >> bit & 3);
            row[unit.wait + bit / 4] = colours_[colour];
        }
    }
}

}  // namespace ringside
