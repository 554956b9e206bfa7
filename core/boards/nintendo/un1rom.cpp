// UN1ROM (mapper 94): UxROM with the bank in bits 2-4.
#include "boards/latch_board.h"

namespace ringside {

class Un1rom final : public BoardOf<Un1rom, LatchBoard> {
public:
    using BoardOf::BoardOf;

    void map(Cartridge& cart) const override { cart.map_prg_with_last_fixed(latch_ >> 2 & 7); }
};

std::unique_ptr<Board> make_un1rom(const BoardSpec& spec) {
    return std::make_unique<Un1rom>(is_clean_dump(spec));
}

}  // namespace ringside
