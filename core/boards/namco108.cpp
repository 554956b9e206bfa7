// Namco 108 and DxROM (mapper 206): the MMC3's forerunner, with its eight banks and nothing else.
#include "boards/mmc3.h"

namespace ringside {

class Namco108 final : public BoardOf<Namco108, Mmc3> {
public:
    explicit Namco108(const BoardSpec& spec) : BoardOf(spec), banks_prg_(spec.submapper != 1) {}

    void map(Cartridge& cart) const override {
        Mmc3::map(cart);
        cart.mirror(cart.rom->mirroring);
        if (!banks_prg_) cart.map_prg(0x8000, 32_KiB, 0);
    }

    void write(Cartridge& cart, uint16_t address, uint8_t value, Cycle cycle) override {
        if (address < 0xA000) Mmc3::write(cart, address, value & 0x3F, cycle);
    }

    PpuWatch ppu_watch() const override { return PpuWatch::Nothing; }

private:
    bool banks_prg_;  // some 32 KiB boards wire PRG straight to the CPU
};

std::unique_ptr<Board> make_namco108(const BoardSpec& spec) {
    return std::make_unique<Namco108>(spec);
}

}  // namespace ringside
