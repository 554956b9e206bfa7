// NROM (mapper 0): no logic at all.
#include "cartridge/cartridge.h"

namespace ringside {

class Nrom final : public BoardOf<Nrom> {
public:
    void map(Cartridge& cart) const override { cart.map_prg(0x8000, 32_KiB, 0); }
    void write(Cartridge& /*cart*/, uint16_t /*address*/, uint8_t /*value*/,
               Cycle /*cycle*/) override {}
    bool ppu_sees_write(uint16_t /*address*/, uint8_t /*value*/) const override { return false; }
    void fields(StateArchive& /*archive*/) override {}
};

std::unique_ptr<Board> make_nrom(const BoardSpec& /*spec*/) { return std::make_unique<Nrom>(); }

}  // namespace ringside
