// Sunsoft-2: a 16 KiB PRG bank. On mapper 89 its other bits pick 8 KiB of CHR and one screen, and
// on mapper 93 one of them enables CHR RAM.
#include "boards/latch_board.h"

namespace ringside {

class Sunsoft2 final : public BoardOf<Sunsoft2, LatchBoard> {
public:
    explicit Sunsoft2(const BoardSpec& spec) : BoardOf(is_clean_dump(spec)) { latch_ = 1; }

    void map(Cartridge& cart) const override {
        cart.map_prg_with_last_fixed(latch_ >> 4 & 7);
        if (cart.rom->mapper == 93) {
            return (latch_ & 1) != 0 ? cart.map_chr(0x0000, 8_KiB, 0) : cart.disconnect_chr();
        }
        cart.map_chr(0x0000, 8_KiB, (latch_ >> 4 & 8) | (latch_ & 7));
        cart.mirror_one_screen((latch_ & 8) != 0);
    }
};

std::unique_ptr<Board> make_sunsoft2(const BoardSpec& spec) {
    return std::make_unique<Sunsoft2>(spec);
}

}  // namespace ringside
