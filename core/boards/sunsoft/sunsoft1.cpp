// Sunsoft-1 (mapper 184): two 4 KiB CHR banks. The second is always from the upper 16 KiB.
#include "boards/latch_board.h"

namespace ringside {

class Sunsoft1 final : public BoardOf<Sunsoft1, LatchBoard> {
public:
    using BoardOf::BoardOf;

    void map(Cartridge& cart) const override {
        cart.unmap(0x6000, 8_KiB);
        cart.map_prg(0x8000, 32_KiB, 0);
        cart.map_chr(0x0000, 4_KiB, latch_ & 7);
        cart.map_chr(0x1000, 4_KiB, 4 | (latch_ >> 4 & 3));
    }
};

std::unique_ptr<Board> make_sunsoft1(const BoardSpec& /*spec*/) {
    return std::make_unique<Sunsoft1>(LatchBoard::kInPlaceOfRam);
}

}  // namespace ringside
