// Magic Floor (mapper 218): nothing but PRG ROM. The console's 2 KiB hold the patterns as well as
// the nametables, and the header says which address line picks their half.
#include "cartridge/cartridge.h"

namespace ringside {

class MagicFloor final : public BoardOf<MagicFloor> {
public:
    void map(Cartridge& cart) const override {
        static constexpr std::array kLineByMirroring = {11, 10, 12, 13, 13};
        const int line = kLineByMirroring[static_cast<size_t>(cart.rom->mirroring)];
        cart.map_prg(0x8000, 32_KiB, 0);
        for (int slot = 0; slot < 16; slot++)
            cart.map_console_vram(slot * 1_KiB, slot * 1_KiB >> line & 1);
    }

    void write(Cartridge& /*cart*/, uint16_t /*address*/, uint8_t /*value*/,
               Cycle /*cycle*/) override {}
    void fields(StateArchive& /*archive*/) override {}
};

std::unique_ptr<Board> make_magic_floor(const BoardSpec& /*spec*/) {
    return std::make_unique<MagicFloor>();
}

}  // namespace ringside
