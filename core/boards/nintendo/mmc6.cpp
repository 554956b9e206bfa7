// MMC6 (mapper 4, submapper 1): an MMC3 of revision A with 1 KiB of RAM inside, mirrored through
// $7000-$7FFF. Each half of it has its own read and write enables.
#include "boards/nintendo/mmc3.h"

namespace ringside {

class Mmc6 final : public BoardOf<Mmc6, Mmc3> {
public:
    explicit Mmc6(const BoardSpec& spec) : BoardOf(spec) {
        revision_a_ = true;
        ram_control_ = 0;
    }

    void map(Cartridge& cart) const override {
        Mmc3::map(cart);
        cart.unmap(0x6000, 8_KiB);
    }

    std::optional<uint8_t> peek(const Cartridge& cart, uint16_t address) const override {
        if (address < 0x7000 || (ram_control_ & 0xA0) == 0) return std::nullopt;
        return (enables(address) & kRead) != 0 ? cart.prg_ram[address % 1_KiB] : 0;
    }

    void write(Cartridge& cart, uint16_t address, uint8_t value, Cycle cycle) override {
        if (address >> 12 == 7 && enables(address) == (kRead | kWrite)) {
            cart.prg_ram[address % 1_KiB] = value;
        }
        Mmc3::write(cart, address, value, cycle);
        if ((select_ & 0x20) == 0) ram_control_ = 0;
    }

private:
    static constexpr int kWrite = 1;
    static constexpr int kRead = 2;

    int enables(uint16_t address) const {
        return ram_control_ >> ((address & 0x200) != 0 ? 6 : 4) & 3;
    }
};

std::unique_ptr<Board> make_mmc6(const BoardSpec& spec) { return std::make_unique<Mmc6>(spec); }

}  // namespace ringside
