// Jaleco's JF-16 (mapper 78): a 16 KiB PRG bank, an 8 KiB CHR bank, and a bit that picks one
// screen. On Irem's board for Holy Diver (submapper 3), it picks vertical mirroring.
#include "boards/latch_board.h"

namespace ringside {

class Jf16 final : public BoardOf<Jf16, LatchBoard> {
public:
    using BoardOf::BoardOf;

    void map(Cartridge& cart) const override {
        cart.map_prg_with_last_fixed(latch_ & 7);
        cart.map_chr(0x0000, 8_KiB, latch_ >> 4);
        const bool bit = (latch_ & 8) != 0;
        cart.rom->submapper == 3 ? cart.mirror_horizontally(!bit) : cart.mirror_one_screen(bit);
    }
};

std::unique_ptr<Board> make_jf16(const BoardSpec& /*spec*/) {
    return std::make_unique<Jf16>(/*bus_conflicts=*/true);
}

}  // namespace ringside
