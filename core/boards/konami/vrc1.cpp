// VRC1 (mapper 75): three 8 KiB PRG banks and two 4 KiB CHR banks.
#include "cartridge/cartridge.h"
#include "state/archive.h"

namespace ringside {

class Vrc1 final : public BoardOf<Vrc1> {
public:
    explicit Vrc1(const BoardSpec& spec) { registers_[kControl] = spec.mirroring_bit(); }

    void map(Cartridge& cart) const override {
        cart.map_prg_slots({registers_[0], registers_[2], registers_[4], -1});
        const int control = registers_[kControl];
        cart.mirror_by_bits(control & 1);
        cart.map_chr(0x0000, 4_KiB, (control << 3 & 0x10) | (registers_[6] & 15));
        cart.map_chr(0x1000, 4_KiB, (control << 2 & 0x10) | (registers_[7] & 15));
    }

    void write(Cartridge& /*cart*/, uint16_t address, uint8_t value, Cycle /*cycle*/) override {
        if (address >= 0x8000) registers_[address >> 12 & 7] = value;
    }

    void fields(StateArchive& archive) override { archive(registers_); }

private:
    static constexpr int kControl = 1;

    std::array<uint8_t, 8> registers_{};  // one in each 4 KiB from $8000
};

std::unique_ptr<Board> make_vrc1(const BoardSpec& spec) { return std::make_unique<Vrc1>(spec); }

}  // namespace ringside
