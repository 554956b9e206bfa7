// TQROM (mapper 119): an MMC3 whose CHR banks with bit 6 set are RAM and the others ROM.
#include "boards/nintendo/mmc3.h"

namespace ringside {

class Tqrom final : public BoardOf<Tqrom, Mmc3> {
public:
    using BoardOf::BoardOf;

    void map(Cartridge& cart) const override {
        Mmc3::map(cart);
        for (int page = 0; page < 8; page++) {
            if ((chr_bank(page) & 0x40) != 0) cart.map_chr_ram(page * 1_KiB, 1_KiB, chr_bank(page));
        }
    }
};

std::unique_ptr<Board> make_tqrom(const BoardSpec& spec) { return std::make_unique<Tqrom>(spec); }

}  // namespace ringside
