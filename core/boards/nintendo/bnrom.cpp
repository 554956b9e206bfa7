// BNROM (mapper 34): one 32 KiB PRG bank.
#include "boards/latch_board.h"

namespace ringside {

class Bnrom final : public BoardOf<Bnrom, LatchBoard> {
public:
    using BoardOf::BoardOf;

    void map(Cartridge& cart) const override { cart.map_prg(0x8000, 32_KiB, latch_); }
    bool ppu_sees_write(uint16_t /*address*/, uint8_t /*value*/) const override { return false; }
};

std::unique_ptr<Board> make_bnrom(const BoardSpec& /*spec*/) {
    return std::make_unique<Bnrom>(/*bus_conflicts=*/true);
}

}  // namespace ringside
