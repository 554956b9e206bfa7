// Jaleco's JF-13 (mapper 86): a 32 KiB PRG bank and an 8 KiB CHR bank, from a latch at $6000.
// The speech chip at $7000 is silent, because a ROM file does not have its recordings.
#include "boards/latch_board.h"

namespace ringside {

class Jf13 final : public BoardOf<Jf13, LatchBoard> {
public:
    using BoardOf::BoardOf;

    void map(Cartridge& cart) const override {
        cart.unmap(0x6000, 8_KiB);
        cart.map_prg(0x8000, 32_KiB, latch_ >> 4 & 3);
        cart.map_chr(0x0000, 8_KiB, (latch_ >> 4 & 4) | (latch_ & 3));
    }
};

std::unique_ptr<Board> make_jf13(const BoardSpec& /*spec*/) {
    return std::make_unique<Jf13>(LatchBoard::Decoding{.mask = 0xF000, .match = 0x6000});
}

}  // namespace ringside
