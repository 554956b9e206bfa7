// Jaleco's JF-17 (mapper 72) and JF-19 (92): a rise of bit 7 takes the low bits as the PRG bank,
// and a rise of bit 6 as the CHR bank. The JF-19 switches $C000 and fixes the first bank.
#include "boards/latch_board.h"

namespace ringside {

class Jf17 final : public BoardOf<Jf17, LatchBoard> {
public:
    Jf17() : BoardOf(/*bus_conflicts=*/true) {}

    void map(Cartridge& cart) const override {
        const bool is_jf19 = cart.rom->mapper == 92;
        cart.map_prg(0x8000, 16_KiB, is_jf19 ? 0 : prg_ & 7);
        cart.map_prg(0xC000, 16_KiB, is_jf19 ? prg_ : -1);
        cart.map_chr(0x0000, 8_KiB, chr_);
    }

    void write(Cartridge& cart, uint16_t address, uint8_t value, Cycle cycle) override {
        const uint8_t before = latch_;
        LatchBoard::write(cart, address, value, cycle);
        if ((latch_ & ~before & 0x80) != 0) prg_ = latch_ & 15;
        if ((latch_ & ~before & 0x40) != 0) chr_ = latch_ & 15;
    }

    void fields(StateArchive& archive) override { archive(latch_, prg_, chr_); }

private:
    uint8_t prg_ = 15;
    uint8_t chr_ = 0;
};

std::unique_ptr<Board> make_jf17(const BoardSpec& /*spec*/) { return std::make_unique<Jf17>(); }

}  // namespace ringside
