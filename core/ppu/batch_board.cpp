// The batches' fetches for a board that answers every read itself, and so must get them all, in
// order and on their dots.
#include "ppu/ppu.h"

namespace ringside {

uint8_t Ppu::ask_board(uint16_t address, Dot when) {
    bus_address_ = address;
    return bus_data_ = cart_->board().ppu_read(*cart_, address, when);
}

void Ppu::ask_board_for_tiles(int count, uint32_t* words) {
    for (Dot when = now_; count > 0; count--, when += 8) {
        tile_ = ask_board(v_.name_address(), when + 1);
        tile_palette_ = v_.palette_in(ask_board(v_.attribute_address(), when + 3));
        tile_low_ = ask_board(background_pattern_address(tile_), when + 5);
        *words++ = tile_pixels(tile_low_, ask_board(bus_address_ | 8, when + 7), tile_palette_);
        v_.move_right();
    }
    shifter_input_ = tile_palette_ << 2 | 2;
}

// Returns the low plane, and leaves the high one on the bus.
uint8_t Ppu::ask_board_for_sprite(uint16_t address, Dot when) {
    // The scroll is reloaded between the two dots of the line's first such read.
    const uint8_t latched = v_.name_address();
    if (dot_ + (when - now_) == 257) v_.set(VramAddress::kHorizontal, t_.bits);
    ask_board((v_.name_address() & 0x3F00) | latched, when + 1);
    ask_board(v_.name_address(), when + 3);
    const uint8_t low = ask_board(address, when + 5);
    ask_board(address | 8, when + 7);
    return low;
}

}  // namespace ringside
