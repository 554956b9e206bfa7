#include "boards/nintendo/mmc1.h"

#include <utility>

#include "state/archive.h"

namespace ringside {

void Mmc1::map(Cartridge& cart) const {
    static constexpr std::array kMirroring = {Mirroring::SingleLow, Mirroring::SingleHigh,
                                              Mirroring::Vertical, Mirroring::Horizontal};
    cart.mirror(kMirroring[control() & 3]);
    const bool split_chr = (control() & 0x10) != 0;
    cart.map_chr(0x0000, 4_KiB, split_chr ? low_chr() : low_chr() & ~1);
    cart.map_chr(0x1000, 4_KiB, split_chr ? high_chr() : low_chr() | 1);
    map_prg(cart);
    map_ram(cart);
}

void Mmc1::write(Cartridge& /*cart*/, uint16_t address, uint8_t value, Cycle cycle) {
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

void Mmc1::fields(StateArchive& archive) {
    archive(registers_, shifter_);
    archive.moment(last_write_);
}

std::array<int, 2> Mmc1::prg_banks() const {
    const int bank = prg() & 15;
    if ((control() & 0x08) == 0) return {bank & ~1, bank | 1};
    const bool fixes_last = (control() & 0x04) != 0;
    int fixed = fixes_last ? 15 : 0;
    // Where later chips disable RAM, revision A lets bit 3 through to the fixed bank.
    if (revision_a_ && (prg() & 0x10) != 0) fixed = (fixed & 7) | (bank & 8);
    return fixes_last ? std::array{bank, fixed} : std::array{fixed, bank};
}

void Mmc1::map_prg(Cartridge& cart) const {
    if (!banks_prg_) return cart.map_prg(0x8000, 32_KiB, 0);
    const int half = cart.rom->prg.size() > 256_KiB ? low_chr() & 0x10 : 0;
    const std::array<int, 2> banks = prg_banks();
    const bool last_of_odd_size = banks[1] == 15 && cart.rom->prg.size() < 256_KiB;
    cart.map_prg(0x8000, 16_KiB, half | banks[0]);
    cart.map_prg(0xC000, 16_KiB, last_of_odd_size ? -1 : half | banks[1]);
}

void Mmc1::map_ram(Cartridge& cart) const {
    // Only NES 2.0 tells SNROM, whose top CHR line also disables RAM, from its relatives.
    const Rom& rom = *cart.rom;
    const bool snrom = rom.is_nes2 && rom.chr_ram_size == 8_KiB && rom.prg_ram_size == 8_KiB &&
                       rom.prg.size() <= 256_KiB;
    if (is_ram_disabled() || (snrom && (low_chr() & 0x10) != 0)) return cart.unmap(0x6000, 8_KiB);
    const bool sorom = cart.prg_ram.size() == 16_KiB;
    cart.map_prg_ram(0x6000, 8_KiB, sorom ? low_chr() >> 3 & 1 : low_chr() >> 2 & 3);
}

std::unique_ptr<Board> make_mmc1(const BoardSpec& spec) { return std::make_unique<Mmc1>(spec); }

}  // namespace ringside
