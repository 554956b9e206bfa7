// UNROM 512 (mapper 30): UxROM with four banks of CHR RAM and a choice of nametable wiring.
// The battery bit marks a board that can write its flash chip, through $8000-$BFFF.
#include "boards/homebrew/flash.h"
#include "boards/latch_board.h"

namespace ringside {

class Unrom512 final : public BoardOf<Unrom512, LatchBoard> {
public:
    using BoardOf::BoardOf;

    void map(Cartridge& cart) const override {
        cart.map_prg(0x8000, 16_KiB, latch_ & 0x1F);
        cart.map_prg(0xC000, 16_KiB, -1);
        flash_.overlay(cart);
        cart.map_chr(0x0000, 8_KiB, latch_ >> 5 & 3);
        if (cart.rom->submapper == 3) {
            cart.mirror_horizontally((latch_ & 0x80) == 0);
        } else if (cart.rom->mirroring == Mirroring::SingleLow) {
            cart.mirror_one_screen((latch_ & 0x80) != 0);
        } else if (cart.rom->mirroring == Mirroring::FourScreen) {
            cart.map_chr(0x2000, 8_KiB, -1);
        }
    }

    void write(Cartridge& cart, uint16_t address, uint8_t value, Cycle cycle) override {
        const bool has_lights = cart.rom->submapper == 4;  // which are set through the same range
        if (address >> 14 == 2 && (cart.rom->has_battery || has_lights)) {
            return flash_.write(cart, (latch_ & 0x1F) * 16_KiB + address % 16_KiB, value);
        }
        LatchBoard::write(cart, address, value, cycle);
    }

    std::optional<uint8_t> peek(const Cartridge& /*cart*/, uint16_t address) const override {
        return flash_.peek(address);
    }

    void fields(StateArchive& archive) override {
        LatchBoard::fields(archive);
        flash_.fields(archive);
    }

private:
    Flash flash_;
};

std::unique_ptr<Board> make_unrom512(const BoardSpec& spec) {
    return std::make_unique<Unrom512>(header_asks_for_bus_conflicts(spec));
}

}  // namespace ringside
