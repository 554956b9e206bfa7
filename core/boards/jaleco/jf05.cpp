// Jaleco's JF-05 and its like (mapper 87): one 8 KiB CHR bank, whose two bits are swapped.
#include "boards/latch_board.h"

namespace ringside {

class Jf05 final : public BoardOf<Jf05, LatchBoard> {
public:
    using BoardOf::BoardOf;

    void map(Cartridge& cart) const override {
        cart.unmap(0x6000, 8_KiB);
        cart.map_prg(0x8000, 32_KiB, 0);
        cart.map_chr(0x0000, 8_KiB, (latch_ >> 1 & 1) | (latch_ << 1 & 2));
    }
};

std::unique_ptr<Board> make_jf05(const BoardSpec& /*spec*/) {
    return std::make_unique<Jf05>(LatchBoard::kInPlaceOfRam);
}

}  // namespace ringside
