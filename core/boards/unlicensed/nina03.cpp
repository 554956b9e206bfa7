// NINA-03 and NINA-06 (mapper 79): a 32 KiB PRG bank and an 8 KiB CHR bank, from a latch at $4100.
// The multicarts of mapper 113 widen both, and add mirroring.
#include "boards/latch_board.h"

namespace ringside {

class Nina03 final : public BoardOf<Nina03, LatchBoard> {
public:
    Nina03() : BoardOf(Decoding{.mask = 0xE100, .match = 0x4100}) {}

    void map(Cartridge& cart) const override {
        const bool is_multicart = cart.rom->mapper == 113;
        const int bits = is_multicart ? latch_ : latch_ & 15;
        cart.map_prg(0x8000, 32_KiB, bits >> 3 & 7);
        cart.map_chr(0x0000, 8_KiB, (bits >> 3 & 8) | (bits & 7));
        if (is_multicart) cart.mirror_horizontally((bits & 0x80) == 0);
    }
};

std::unique_ptr<Board> make_nina03(const BoardSpec& /*spec*/) { return std::make_unique<Nina03>(); }

}  // namespace ringside
