// CPROM (mapper 13): 16 KiB of CHR RAM, of which the second pattern table shows any quarter.
#include "boards/latch_board.h"

namespace ringside {

class Cprom final : public BoardOf<Cprom, LatchBoard> {
public:
    using BoardOf::BoardOf;

    void map(Cartridge& cart) const override {
        cart.map_prg(0x8000, 32_KiB, 0);
        cart.map_chr(0x1000, 4_KiB, latch_ & 3);
    }
};

std::unique_ptr<Board> make_cprom(const BoardSpec& spec) {
    return std::make_unique<Cprom>(is_clean_dump(spec));
}

}  // namespace ringside
