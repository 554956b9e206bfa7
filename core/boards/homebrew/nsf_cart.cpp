// Mapper 31, of music albums: eight PRG banks of 4 KiB, switched as an NSF switches them.
#include "cartridge/cartridge.h"
#include "state/archive.h"

namespace ringside {

class NsfCart final : public BoardOf<NsfCart> {
public:
    void map(Cartridge& cart) const override {
        for (int slot = 0; slot < 8; slot++)
            cart.map_prg(0x8000 + slot * 4_KiB, 4_KiB, banks_[slot]);
    }

    void write(Cartridge& /*cart*/, uint16_t address, uint8_t value, Cycle /*cycle*/) override {
        if (address >> 12 == 5) banks_[address & 7] = value;
    }

    bool ppu_sees_write(uint16_t /*address*/, uint8_t /*value*/) const override { return false; }
    void fields(StateArchive& archive) override { archive(banks_); }

private:
    // Only the last is certain at power-on.
    std::array<uint8_t, 8> banks_ = {0xF8, 0xF9, 0xFA, 0xFB, 0xFC, 0xFD, 0xFE, 0xFF};
};

std::unique_ptr<Board> make_nsf_cart(const BoardSpec& /*spec*/) {
    return std::make_unique<NsfCart>();
}

}  // namespace ringside
