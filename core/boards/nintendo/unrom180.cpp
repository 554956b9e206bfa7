// Crazy Climber's UNROM (mapper 180): a 16 KiB PRG bank above a fixed one.
#include "boards/latch_board.h"

namespace ringside {

class Unrom180 final : public BoardOf<Unrom180, LatchBoard> {
public:
    using BoardOf::BoardOf;

    void map(Cartridge& cart) const override {
        cart.map_prg(0x8000, 16_KiB, 0);
        cart.map_prg(0xC000, 16_KiB, latch_);
    }
    bool ppu_sees_write(uint16_t /*address*/, uint8_t /*value*/) const override { return false; }
};

std::unique_ptr<Board> make_unrom180(const BoardSpec& spec) {
    return std::make_unique<Unrom180>(spec.submapper != 1);
}

}  // namespace ringside
