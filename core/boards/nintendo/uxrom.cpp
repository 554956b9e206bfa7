// UxROM (mapper 2): a 16 KiB PRG bank below a fixed one.
#include "boards/latch_board.h"

namespace ringside {

class Uxrom final : public BoardOf<Uxrom, LatchBoard> {
public:
    using BoardOf::BoardOf;

    void map(Cartridge& cart) const override {
        cart.map_prg(0x8000, 16_KiB, latch_);
        cart.map_prg(0xC000, 16_KiB, -1);
    }
    bool ppu_sees_write(uint16_t /*address*/, uint8_t /*value*/) const override { return false; }
};

std::unique_ptr<Board> make_uxrom(const BoardSpec& spec) {
    return std::make_unique<Uxrom>(header_asks_for_bus_conflicts(spec));
}

}  // namespace ringside
