// Irem's TAM-S1 (mapper 97): the last 16 KiB of PRG are fixed at $8000, and $C000 switches.
#include "boards/latch_board.h"

namespace ringside {

class TamS1 final : public BoardOf<TamS1, LatchBoard> {
public:
    using BoardOf::BoardOf;

    void map(Cartridge& cart) const override {
        cart.map_prg(0x8000, 16_KiB, -1);
        cart.map_prg(0xC000, 16_KiB, latch_ & 0x1F);
        cart.mirror_horizontally(latch_ < 0x80);
    }
};

std::unique_ptr<Board> make_tam_s1(const BoardSpec& /*spec*/) {
    return std::make_unique<TamS1>(LatchBoard::Decoding{.mask = 0xC000, .match = 0x8000});
}

}  // namespace ringside
