// Irem's G-101 (mapper 32): two 8 KiB PRG banks and 1 KiB CHR banks. Major League's board
// (submapper 1) has one screen, and no control register.
#include "cartridge/cartridge.h"
#include "state/archive.h"

namespace ringside {

class G101 final : public BoardOf<G101> {
public:
    explicit G101(const BoardSpec& spec) : control_(spec.mirroring_bit()) {}

    void map(Cartridge& cart) const override {
        const bool is_major_league = cart.rom->submapper == 1;
        const bool swapped = (control_ & 2) != 0 && !is_major_league;
        cart.map_prg_slots({swapped ? -2 : prg_[0], prg_[1], swapped ? prg_[0] : -2, -1});
        cart.map_chr_slots(chr_);
        is_major_league ? cart.mirror(Mirroring::SingleHigh) : cart.mirror_by_bits(control_ & 1);
    }

    void write(Cartridge& /*cart*/, uint16_t address, uint8_t value, Cycle /*cycle*/) override {
        switch (address >> 12) {
            case 0x8: prg_[0] = value & 0x1F; break;
            case 0x9: control_ = value; break;
            case 0xA: prg_[1] = value & 0x1F; break;
            case 0xB: chr_[address & 7] = value; break;
            default: break;
        }
    }

    void fields(StateArchive& archive) override { archive(prg_, chr_, control_); }

private:
    std::array<uint8_t, 2> prg_{};
    std::array<uint8_t, 8> chr_{};
    uint8_t control_;
};

std::unique_ptr<Board> make_g101(const BoardSpec& spec) { return std::make_unique<G101>(spec); }

}  // namespace ringside
