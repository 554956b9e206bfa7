// Jaleco's JF-11 and JF-14 (mapper 140): GxROM with its latch in place of RAM.
#include "boards/latch_board.h"

namespace ringside {

class Jf11 final : public BoardOf<Jf11, LatchBoard> {
public:
    using BoardOf::BoardOf;

    void map(Cartridge& cart) const override {
        cart.unmap(0x6000, 8_KiB);
        cart.map_chr(0x0000, 8_KiB, latch_ & 15);
        cart.map_prg(0x8000, 32_KiB, latch_ >> 4 & 3);
    }
};

std::unique_ptr<Board> make_jf11(const BoardSpec& /*spec*/) {
    return std::make_unique<Jf11>(LatchBoard::kInPlaceOfRam);
}

}  // namespace ringside
