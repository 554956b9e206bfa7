// AxROM (mapper 7): one 32 KiB PRG bank, and one nametable at a time.
#include "boards/latch_board.h"

namespace ringside {

class Axrom final : public BoardOf<Axrom, LatchBoard> {
public:
    using BoardOf::BoardOf;

    void map(Cartridge& cart) const override {
        cart.map_prg(0x8000, 32_KiB, latch_ & 15);
        cart.mirror((latch_ & 0x10) != 0 ? Mirroring::SingleHigh : Mirroring::SingleLow);
    }
};

std::unique_ptr<Board> make_axrom(const BoardSpec& spec) {
    return std::make_unique<Axrom>(header_asks_for_bus_conflicts(spec));
}

}  // namespace ringside
