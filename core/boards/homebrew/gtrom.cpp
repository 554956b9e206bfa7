// GTROM (mapper 111): 32 KiB banks of flash, and two banks each of patterns and of four nametables,
// from a latch at $5000 and $7000.
#include "boards/homebrew/flash.h"
#include "boards/latch_board.h"

namespace ringside {

class Gtrom final : public BoardOf<Gtrom, LatchBoard> {
public:
    Gtrom() : BoardOf(Decoding{.mask = 0xD000, .match = 0x5000}) {}

    void map(Cartridge& cart) const override {
        cart.unmap(0x6000, 8_KiB);
        cart.map_prg(0x8000, 32_KiB, latch_ & 15);
        flash_.overlay(cart);
        cart.map_chr(0x0000, 8_KiB, latch_ >> 4 & 1);
        cart.map_chr(0x2000, 8_KiB, 2 | (latch_ >> 5 & 1));
    }

    void write(Cartridge& cart, uint16_t address, uint8_t value, Cycle cycle) override {
        if (address >= 0x8000) flash_.write(cart, (latch_ & 15) * 32_KiB + address % 32_KiB, value);
        LatchBoard::write(cart, address, value, cycle);
    }

    std::optional<uint8_t> peek(const Cartridge& /*cart*/, uint16_t address) const override {
        return flash_.peek(address);
    }

    void fields(StateArchive& archive) override {
        flash_.fields(archive);
        LatchBoard::fields(archive);
    }

private:
    Flash flash_;
};

std::unique_ptr<Board> make_gtrom(const BoardSpec& /*spec*/) { return std::make_unique<Gtrom>(); }

}  // namespace ringside
