// CNROM (mapper 3): one 8 KiB CHR bank.
#include "boards/latch_board.h"

namespace ringside {

class Cnrom final : public BoardOf<Cnrom, LatchBoard> {
public:
    using BoardOf::BoardOf;

    void map(Cartridge& cart) const override {
        cart.map_prg(0x8000, 32_KiB, 0);
        cart.map_chr(0x0000, 8_KiB, latch_);
    }
};

std::unique_ptr<Board> make_cnrom(const BoardSpec& spec) {
    // Cybernoid relies on the conflicts, so here it takes a header to turn them off.
    return std::make_unique<Cnrom>(spec.submapper != 1);
}

}  // namespace ringside
