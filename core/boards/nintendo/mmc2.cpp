// MMC2 (mapper 9) and MMC4 (mapper 10). Each pattern table has two CHR banks and a latch that picks
// one; the PPU flips the latch by fetching tile $FD or $FE, so a picture can switch its own
// graphics.
#include "cartridge/cartridge.h"
#include "state/archive.h"

namespace ringside {

class Mmc2 final : public BoardOf<Mmc2> {
public:
    Mmc2(const BoardSpec& spec, bool is_mmc4)
        : is_mmc4_(is_mmc4), horizontal_(spec.starts_horizontal()) {}

    void map(Cartridge& cart) const override {
        cart.map_prg(0x8000, 32_KiB, -1);
        cart.map_prg(0x8000, is_mmc4_ ? 16_KiB : 8_KiB, prg_);
        map_pattern_table(cart, 0);
        map_pattern_table(cart, 1);
        cart.mirror(horizontal_ ? Mirroring::Horizontal : Mirroring::Vertical);
    }

    void write(Cartridge& /*cart*/, uint16_t address, uint8_t value, Cycle /*cycle*/) override {
        const int index = address >> 12;
        if (index == 0xA) prg_ = value & 0x0F;
        if (index >= 0xB && index <= 0xE) chr_[index - 0xB] = value & 0x1F;
        if (index == 0xF) horizontal_ = (value & 1) != 0;
    }

    bool ppu_sees_write(uint16_t address, uint8_t /*value*/) const override {
        return address >= 0xB000;
    }

    PpuWatch ppu_watch() const override { return PpuWatch::LatchTiles; }

    void after_latch_tile_read(Cartridge& cart, uint16_t address) override {
        const int table = address >> 12;
        // Any row of the high plane counts, but the MMC2's lower table takes only the first.
        const int decoded = table == 0 && !is_mmc4_ ? 0xF : 0x8;
        const uint8_t latch = address >> 5 & 1;
        if ((address & decoded) != 8 || latch == latches_[table]) return;
        latches_[table] = latch;
        map_pattern_table(cart, table);
    }

    std::optional<ChrLatches> chr_latches() const override {
        return ChrLatches{{{{chr_[0], chr_[1]}, latches_[0]}, {{chr_[2], chr_[3]}, latches_[1]}}};
    }

    void fields(StateArchive& archive) override {
        archive(prg_, chr_, horizontal_);
        for (uint8_t& latch : latches_) archive.up_to(latch, 1);
    }

private:
    void map_pattern_table(Cartridge& cart, int table) const {
        cart.map_chr(table * 0x1000, 4_KiB, chr_[table * 2 + latches_[table]]);
    }

    bool is_mmc4_;
    uint8_t prg_ = 0;
    std::array<uint8_t, 4> chr_{};
    std::array<uint8_t, 2> latches_ = {1, 1};  // 0 after $FD, 1 after $FE
    bool horizontal_;
};

std::unique_ptr<Board> make_mmc2(const BoardSpec& spec) {
    return std::make_unique<Mmc2>(spec, false);
}
std::unique_ptr<Board> make_mmc4(const BoardSpec& spec) {
    return std::make_unique<Mmc2>(spec, true);
}

}  // namespace ringside
