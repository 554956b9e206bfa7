// UNROM 512 (mapper 30): UxROM with four banks of CHR RAM and a choice of nametable wiring.
#include "boards/latch_board.h"

namespace ringside {

class Unrom512 final : public BoardOf<Unrom512, LatchBoard> {
public:
    using BoardOf::BoardOf;

    void map(Cartridge& cart) const override {
        cart.map_prg(0x8000, 16_KiB, latch_ & 0x1F);
        cart.map_prg(0xC000, 16_KiB, -1);
        cart.map_chr(0x0000, 8_KiB, latch_ >> 5 & 3);
        if (cart.rom->mirroring == Mirroring::SingleLow) {
            cart.mirror((latch_ & 0x80) != 0 ? Mirroring::SingleHigh : Mirroring::SingleLow);
        } else if (cart.rom->mirroring == Mirroring::FourScreen) {
            cart.map_chr(0x2000, 8_KiB, -1);
        }
    }

    void write(Cartridge& cart, uint16_t address, uint8_t value, Cycle cycle) override {
        // The battery bit marks a board that can write its flash chip, which takes $8000-$BFFF.
        if (address >= 0xC000 || !cart.rom->has_battery)
            LatchBoard::write(cart, address, value, cycle);
    }
};

std::unique_ptr<Board> make_unrom512(const BoardSpec& spec) {
    return std::make_unique<Unrom512>(header_asks_for_bus_conflicts(spec));
}

}  // namespace ringside
