// Color Dreams (mapper 11): one 32 KiB PRG bank and one 8 KiB CHR bank.
#include "boards/latch_board.h"

namespace ringside {

class ColorDreams final : public BoardOf<ColorDreams, LatchBoard> {
public:
    using BoardOf::BoardOf;

    void map(Cartridge& cart) const override {
        cart.map_prg(0x8000, 32_KiB, latch_ & 3);
        cart.map_chr(0x0000, 8_KiB, latch_ >> 4);
    }
};

std::unique_ptr<Board> make_color_dreams(const BoardSpec& /*spec*/) {
    return std::make_unique<ColorDreams>(/*bus_conflicts=*/true);
}

}  // namespace ringside
