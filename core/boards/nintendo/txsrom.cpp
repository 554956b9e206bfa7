// TKSROM and TLSROM (mapper 118): an MMC3 whose top CHR line picks each nametable's page.
#include "boards/nintendo/mmc3.h"

namespace ringside {

class Txsrom final : public BoardOf<Txsrom, Mmc3> {
public:
    using BoardOf::BoardOf;

    void map(Cartridge& cart) const override {
        Mmc3::map(cart);
        // The chip does not see A13, so it takes the nametables for the first four CHR pages.
        for (int slot = 0; slot < 4; slot++) cart.map_nametable(slot, chr_bank(slot) >> 7);
    }
};

std::unique_ptr<Board> make_txsrom(const BoardSpec& spec) { return std::make_unique<Txsrom>(spec); }

}  // namespace ringside
