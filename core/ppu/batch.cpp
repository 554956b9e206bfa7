// Chooses a shortcut for the dots ahead, and has the ones for when nothing is fetched.
#include <algorithm>

#include "ppu/ppu.h"

namespace ringside {

// `room` is how many dots may run. Returns false if the next dot has to be stepped.
bool Ppu::take_shortcut(Dot room) {
    const bool settled = !is_port_busy() && fetching_ == is_enabled() && !skipped_dot_;
    const bool flags_change = dot_ == 1 && (line_ == timing_.vblank_line() || is_prerender_line());
    if (!settled || flags_change) return false;
    const int dots = static_cast<int>(std::min<Dot>(room, kDotsPerLine - dot_));
    if (!is_fetching_now()) {
        batch_idle(dot_ == 0 && line_ >= kVisibleLines ? 1 : dots);
        return true;
    }

    // On the pre-render line, the scroll changes under name fetches that only a board would notice.
    if ((board_answers() && is_prerender_line()) || oam.is_interrupted()) return false;
    if (dots == kDotsPerLine && !is_prerender_line()) {
        batch_line();
        return true;
    }

    const bool whole_fetches_fit = dot_ % 8 == 1 && dots >= 8;
    if (!whole_fetches_fit) return false;
    if (dot_ < 257) {
        batch_visible_tiles(std::min(dots, 257 - dot_) / 8);
    } else if (dot_ < 321) {
        // Rendering that began mid-line can leave secondary OAM's address out of step.
        if (dot_ != 257 && oam.secondary_address != (dot_ - 257) / 2) return false;
        batch_sprite_loading(std::min(dots, 321 - dot_) / 8);
    } else {
        if (dots != kDotsPerLine - 321) return false;
        batch_line_end();
    }
    return true;
}

void Ppu::advance(int dots) {
    now_ += dots;
    dot_ += dots;
    if (dot_ == kDotsPerLine) next_line();
}

void Ppu::batch_idle(int dots) {
    drive_bus(v_.on_bus(), now_);
    if (is_on_rendering_line()) {
        const int end = dot_ + dots;
        const int first_pixel = std::max(dot_, 1);
        const int pixels = std::min(end, 257) - first_pixel;
        if (pixels > 0) {
            advance_sprite_units(pixels, false);
            if (uint32_t* row = picture_row())
                std::fill_n(row + first_pixel - 1, pixels, idle_colour());
        }
        if (dot_ <= 320 && end > 257) sprite_zero_loaded_ = oam.found_sprite_zero;
        if (dot_ <= 339 && end > 339) {
            for (SpriteUnit& unit : units_) unit.wait = 0;
        }
    }
    advance(dots);
}

// Inlined whole, so that the compiler knows each part's length.
[[gnu::flatten]] void Ppu::batch_line() {
    drive_bus(background_pattern_address(tile_), now_);
    advance(1);
    batch_visible_tiles(32);
    batch_sprite_loading(8);
    batch_line_end();
}

// Dots 321-340.
void Ppu::batch_line_end() {
    std::array<uint32_t, 2> words{};
    note_tile_a12(2);
    fetch_tiles(2, words.data());
    shifter_ = words[0] | uint64_t{words[1]} << 32;
    drive_bus(v_.name_address(), now_ + 16);
    if (board_answers()) {
        tile_ = ask_board(bus_address_, now_ + 17);
        ask_board(bus_address_, now_ + 19);
    } else {
        tile_ = bus_data_ = cart_->read_ppu_memory(bus_address_);
    }
    oam.buffer = oam.secondary[0];
    advance(20);
}

}  // namespace ringside
