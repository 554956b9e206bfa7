// Jaleco's SS88006 (mapper 18): 8 KiB PRG banks, 1 KiB CHR banks, and an IRQ that counts CPU cycles
// in 4, 8, 12 or 16 bits. It has four data lines, so each bank takes two registers.
#include "boards/counting_board.h"

namespace ringside {

class Ss88006 final : public BoardOf<Ss88006, CountingBoard<>> {
public:
    explicit Ss88006(const BoardSpec& spec) : BoardOf(spec.cycle) {
        nibbles_[kMirroring] = spec.mirroring_bit() ^ 1;
    }

    void map(Cartridge& cart) const override {
        cart.map_prg_slots({byte(0) & 0x3F, byte(2) & 0x3F, byte(4) & 0x3F, -1});
        for (int page = 0; page < 8; page++)
            cart.map_chr(page * 1_KiB, 1_KiB, byte(kChr + page * 2));
        const int mirroring = nibbles_[kMirroring] & 3;
        cart.mirror_by_bits(mirroring < 2 ? mirroring ^ 1 : mirroring);
        cart.map_prg_ram(0x6000, 8_KiB, 0, (nibbles_[kRamControl] & 2) != 0);
        if ((nibbles_[kRamControl] & 1) == 0) cart.unmap(0x6000, 8_KiB);
    }

    void write(Cartridge& /*cart*/, uint16_t address, uint8_t value, Cycle /*cycle*/) override {
        if (address < 0x8000) return;
        const int index = (address >> 10 & 0x1C) | (address & 3);
        nibbles_[index] = value & 15;
        if (index == kIrqReload) counter_ = byte(kIrqValue + 2) << 8 | byte(kIrqValue);
        if (index == kIrqReload || index == kIrqControl) irq = false;
    }

    bool ppu_sees_write(uint16_t address, uint8_t /*value*/) const override {
        return address >= 0xA000;
    }
    void fields(StateArchive& archive) override { archive(nibbles_, counter_); }

private:
    enum Register : uint8_t {
        kRamControl = 6,
        kChr = 8,
        kIrqValue = 24,
        kIrqReload = 28,
        kIrqControl,
        kMirroring
    };

    int byte(int index) const { return nibbles_[index + 1] << 4 | nibbles_[index]; }
    bool is_counting() const { return (nibbles_[kIrqControl] & 1) != 0; }
    int width() const {
        const int control = nibbles_[kIrqControl];
        return (control & 8) != 0 ? 4 : (control & 4) != 0 ? 8 : (control & 2) != 0 ? 12 : 16;
    }

    // The IRQ comes as those bits borrow.
    Cycle cycles_to_irq() const override {
        return is_counting() ? counter_ % (1 << width()) + 1 : kNever;
    }
    void count(Cycle cycles) override {
        if (is_counting())
            set_field(counter_, 0, width(), static_cast<uint16_t>(counter_ - cycles));
    }

    std::array<uint8_t, 32> nibbles_{};  // four in each 4 KiB from $8000
    uint16_t counter_ = 0;
};

std::unique_ptr<Board> make_ss88006(const BoardSpec& spec) {
    return std::make_unique<Ss88006>(spec);
}

}  // namespace ringside
