// NINA-001 (mapper 34): a 32 KiB PRG bank and two 4 KiB CHR banks, set by the last bytes of RAM.
#include "cartridge/cartridge.h"
#include "state/archive.h"

namespace ringside {

class Nina001 final : public BoardOf<Nina001> {
public:
    void map(Cartridge& cart) const override {
        cart.map_prg_ram(0x7800, 2_KiB, 3, /*writable=*/false);  // so that write() sees this page
        cart.map_prg(0x8000, 32_KiB, banks_[0]);
        cart.map_chr(0x0000, 4_KiB, banks_[1] & 15);
        cart.map_chr(0x1000, 4_KiB, banks_[2] & 15);
    }

    void write(Cartridge& cart, uint16_t address, uint8_t value, Cycle /*cycle*/) override {
        if (address < 0x7800 || address >= 0x8000) return;
        if (!cart.prg_ram.empty()) cart.prg_ram[(address - 0x6000) % cart.prg_ram.size()] = value;
        if (address >= 0x7FFD) banks_[address - 0x7FFD] = value;
    }

    void fields(StateArchive& archive) override { archive(banks_); }

private:
    std::array<uint8_t, 3> banks_ = {0, 0, 1};
};

std::unique_ptr<Board> make_nina001(const BoardSpec& /*spec*/) {
    return std::make_unique<Nina001>();
}

}  // namespace ringside
