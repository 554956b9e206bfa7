#include "boards/nintendo/mmc5.h"

namespace ringside {
namespace {

uint8_t chr_byte(const Cartridge& cart, size_t bank, size_t bank_size, uint16_t address) {
    const std::span<const uint8_t> chr = cart.chr();
    return chr[(bank * bank_size + address % bank_size) % chr.size()];
}

}  // namespace

// The 1 KiB bank behind a page of the pattern tables. The background's four banks serve both
// tables.
int Mmc5::chr_page(ChrSet set, int page) const {
    const int span = 8 >> chr_mode_;
    const int last = page | (span - 1);
    return chr_banks_[set == ChrSet::Sprites ? last : 8 + (last & 3)] * span + page % span;
}

uint8_t Mmc5::ppu_read(Cartridge& cart, uint16_t address, Dot now) {
    if (beam_.note_read(address, now)) {
        line_reached_ = beam_.line() != 0 && (line_reached_ || beam_.line() == irq_line_);
        update_irq();
    }
    if (!rendering_ || beam_.is_lone_read()) return read_plain(cart, address);
    if (!beam_.is_sprite_read()) return read_background(cart, address);
    if (address >= 0x2000) return read_plain(cart, address);
    return chr_byte(cart, chr_page(ChrSet::Sprites, address >> 10), 1_KiB, address);
}

uint8_t Mmc5::read_background(const Cartridge& cart, uint16_t address) {
    if (is_in_side_panel()) return read_side_panel(cart, address);
    if (ex_ram_mode_ == kTileAttributes) {
        if (address < 0x2000) {
            return chr_byte(cart, chr_high_bits_ << 6 | (tile_extra_ & 0x3F), 4_KiB, address);
        }
        if (!beam_.is_name_read()) return (tile_extra_ >> 6) * 0x55;
        tile_extra_ = ex_ram(cart, address);
    }
    if (address >= 0x2000) return read_plain(cart, address);
    // The background has banks of its own only beside tall sprites.
    const ChrSet set = tall_sprites_ ? ChrSet::Background : ChrSet::Sprites;
    return chr_byte(cart, chr_page(set, address >> 10), 1_KiB, address);
}

bool Mmc5::is_in_side_panel() const {
    if ((panel_control_ & 0x80) == 0 || ex_ram_mode_ >= kRam) return false;
    const bool on_the_right = (panel_control_ & 0x40) != 0;
    return (beam_.tile_column() >= (panel_control_ & 0x1F)) == on_the_right;
}

// The panel is ExRAM as a nametable, with a vertical scroll of its own.
uint8_t Mmc5::read_side_panel(const Cartridge& cart, uint16_t address) const {
    const int scrolled = panel_scroll_ + beam_.tile_line();
    const int y = scrolled % (panel_scroll_ < kVisibleLines ? kVisibleLines : 256);
    const int column = beam_.tile_column() % 32;
    if (address < 0x2000) return chr_byte(cart, panel_bank_, 4_KiB, (address & ~7) | (y & 7));
    if (beam_.is_name_read()) return ex_ram(cart, y / 8 * 32 + column);
    const uint8_t attributes = ex_ram(cart, kAttributeTable + y / 32 * 8 + column / 4);
    return (attributes >> ((y >> 2 & 4) | (column & 2)) & 3) * 0x55;
}

uint8_t Mmc5::read_plain(const Cartridge& cart, uint16_t address) const {
    const bool is_ex_ram = address >= 0x2000 && nametable_page(address) == kExRamPage;
    return is_ex_ram && ex_ram_mode_ >= kRam ? 0 : cart.read_ppu_memory(address);
}

void Mmc5::ppu_write(Cartridge& cart, uint16_t address, uint8_t value) {
    const int page = address < 0x2000 ? 0 : nametable_page(address);
    if (page == kFillPage || (page == kExRamPage && ex_ram_mode_ >= kRam)) return;
    cart.write_ppu_memory(address, value);
}

// The chip decodes these two addresses fully, so it misses writes to their mirrors.
void Mmc5::on_ppu_register_write(Cartridge& cart, uint16_t address, uint8_t value) {
    if (address == 0x2000) {
        tall_sprites_ = (value & 0x20) != 0;
        map(cart);
    } else if (address == 0x2001) {
        rendering_ = (value & 0x18) != 0;
        if (!rendering_) beam_.stop();
    }
}

}  // namespace ringside
