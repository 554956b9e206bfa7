// Sunsoft-4 (mapper 68): a 16 KiB PRG bank, 2 KiB CHR banks, and nametables that can be CHR ROM.
// Submapper 1 has a slot for a second ROM, whose licensing timer is left out.
#include "cartridge/cartridge.h"
#include "state/archive.h"

namespace ringside {

class Sunsoft4 final : public BoardOf<Sunsoft4> {
public:
    explicit Sunsoft4(const BoardSpec& spec) { registers_[kControl] = spec.mirroring_bit(); }

    void map(Cartridge& cart) const override {
        const int prg = registers_[kPrg];
        // There bit 3 picks the built-in ROM, which comes first in a file.
        const bool has_slot = cart.rom->submapper == 1 && cart.rom->prg.size() > 128_KiB;
        cart.map_prg(0x8000, 16_KiB, !has_slot ? prg & 15 : (prg & 8) != 0 ? prg & 7 : 8);
        cart.map_prg(0xC000, 16_KiB, has_slot ? 7 : -1);
        (prg & 0x10) != 0 ? cart.map_prg_ram(0x6000, 8_KiB, 0) : cart.unmap(0x6000, 8_KiB);

        const int control = registers_[kControl];
        cart.mirror_by_bits(control);
        for (int slot = 0; slot < 4; slot++) {
            cart.map_chr(slot * 2_KiB, 2_KiB, registers_[slot]);
            const int page = std::array{slot % 2, slot / 2, 0, 1}[control & 3];
            if ((control & 0x10) != 0)
                cart.map_nametable_to_chr(slot, 0x80 | registers_[kNames + page]);
        }
    }

    void write(Cartridge& /*cart*/, uint16_t address, uint8_t value, Cycle /*cycle*/) override {
        if (address >= 0x8000) registers_[address >> 12 & 7] = value;
    }

    bool ppu_sees_write(uint16_t address, uint8_t /*value*/) const override {
        return address < 0xF000;
    }
    void fields(StateArchive& archive) override { archive(registers_); }

private:
    enum Register : uint8_t { kNames = 4, kControl = 6, kPrg };

    std::array<uint8_t, 8> registers_{};  // one in each 4 KiB from $8000
};

std::unique_ptr<Board> make_sunsoft4(const BoardSpec& spec) {
    return std::make_unique<Sunsoft4>(spec);
}

}  // namespace ringside
