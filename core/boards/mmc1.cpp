// MMC1 (mapper 1): four registers, loaded one bit at a time.
// Boards with 8 KiB of CHR use its spare CHR lines for more PRG (SUROM) or RAM (SOROM, SXROM).
#include <utility>

#include "cartridge/cartridge.h"
#include "state/archive.h"

namespace ringside {

class Mmc1 final : public BoardOf<Mmc1> {
public:
    explicit Mmc1(const BoardSpec& spec) : banks_prg_(spec.submapper != 5) {
        registers_[0] |= spec.first_mirroring_bits();
    }

    void map(Cartridge& cart) const override {
        static constexpr std::array kMirroring = {Mirroring::SingleLow, Mirroring::SingleHigh,
                                                  Mirroring::Vertical, Mirroring::Horizontal};
        cart.mirror(kMirroring[control() & 3]);
        const bool split_chr = (control() & 0x10) != 0;
        cart.map_chr(0x0000, 4_KiB, split_chr ? low_chr() : low_chr() & ~1);
        cart.map_chr(0x1000, 4_KiB, split_chr ? high_chr() : low_chr() | 1);
        map_prg(cart);
        map_ram(cart);
    }

    void write(Cartridge& /*cart*/, uint16_t address, uint8_t value, Cycle cycle) override {
        if (address < 0x8000) return;
        // Of a read-modify-write's two writes, only the first shifts a bit in.
        const bool consecutive = cycle == last_write_ + 1;
        last_write_ = cycle;
        if ((value & 0x80) != 0) {
            shifter_ = kEmpty;
            registers_[0] |= 0x0C;
        } else if (!consecutive) {
            const bool fifth = is_fifth_write();
            shifter_ = shifter_ >> 1 | (value & 1) << 4;
            if (fifth) registers_[address >> 13 & 3] = std::exchange(shifter_, kEmpty);
        }
    }

    bool ppu_sees_write(uint16_t address, uint8_t /*value*/) const override {
        return is_fifth_write() && address < 0xE000;
    }

    void fields(StateArchive& archive) override {
        archive(registers_, shifter_);
        archive.moment(last_write_);
    }

private:
    static constexpr uint8_t kEmpty = 0x10;  // a marker that reaches bit 0 after four writes

    bool is_fifth_write() const { return (shifter_ & 1) != 0; }
    int control() const { return registers_[0]; }
    int low_chr() const { return registers_[1]; }
    int high_chr() const { return registers_[2]; }
    int prg() const { return registers_[3]; }

    void map_prg(Cartridge& cart) const {
        if (!banks_prg_) return cart.map_prg(0x8000, 32_KiB, 0);
        const int half = cart.rom->prg.size() > 256_KiB ? low_chr() & 0x10 : 0;
        const int bank = prg() & 15;
        std::array banks = {bank & ~1, bank | 1};
        if ((control() & 0x0C) == 0x08) banks = {0, bank};
        if ((control() & 0x0C) == 0x0C) banks = {bank, 15};
        const bool last_of_odd_size = banks[1] == 15 && cart.rom->prg.size() < 256_KiB;
        cart.map_prg(0x8000, 16_KiB, half | banks[0]);
        cart.map_prg(0xC000, 16_KiB, last_of_odd_size ? -1 : half | banks[1]);
    }

    void map_ram(Cartridge& cart) const {
        // Only NES 2.0 tells SNROM, whose top CHR line also disables RAM, from its relatives.
        const Rom& rom = *cart.rom;
        const bool snrom = rom.is_nes2 && rom.chr_ram_size == 8_KiB && rom.prg_ram_size == 8_KiB &&
                           rom.prg.size() <= 256_KiB;
        if (((prg() | (snrom ? low_chr() : 0)) & 0x10) != 0) return cart.unmap(0x6000, 8_KiB);
        const bool sorom = cart.prg_ram.size() == 16_KiB;
        cart.map_prg_ram(0x6000, 8_KiB, sorom ? low_chr() >> 3 & 1 : low_chr() >> 2 & 3);
    }

    bool banks_prg_;  // SEROM and its kin wire 32 KiB straight to the CPU
    std::array<uint8_t, 4> registers_ = {0x0C, 0, 0, 0};
    uint8_t shifter_ = kEmpty;
    Cycle last_write_ = -kNever;
};

std::unique_ptr<Board> make_mmc1(const BoardSpec& spec) { return std::make_unique<Mmc1>(spec); }

}  // namespace ringside
