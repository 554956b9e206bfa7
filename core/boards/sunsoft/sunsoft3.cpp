// Sunsoft-3 (mapper 67): a 16 KiB PRG bank, 2 KiB CHR banks, and an IRQ that counts CPU cycles.
#include "boards/counting_board.h"

namespace ringside {

class Sunsoft3 final : public BoardOf<Sunsoft3, CountingBoard<>> {
public:
    explicit Sunsoft3(const BoardSpec& spec) : BoardOf(spec.cycle) {
        registers_[kMirroring] = spec.mirroring_bit();
    }

    void map(Cartridge& cart) const override {
        cart.map_prg_with_last_fixed(registers_[kPrg] & 15);
        for (int slot = 0; slot < 4; slot++) cart.map_chr(slot * 2_KiB, 2_KiB, registers_[slot]);
        cart.mirror_by_bits(registers_[kMirroring]);
    }

    void write(Cartridge& /*cart*/, uint16_t address, uint8_t value, Cycle /*cycle*/) override {
        if ((address & 0x8800) == 0x8000) irq = false;
        if ((address & 0x8800) != 0x8800) return;
        const int index = address >> 12 & 7;
        registers_[index] = value;
        if (index == kIrqCounter) set_field(counter_, takes_low_byte_ ? 0 : 8, 8, value);
        if (index == kIrqCounter) takes_low_byte_ = !takes_low_byte_;
        if (index == kIrqControl) takes_low_byte_ = false;
    }

    void fields(StateArchive& archive) override { archive(registers_, counter_, takes_low_byte_); }

private:
    enum Register : uint8_t { kIrqCounter = 4, kIrqControl, kMirroring, kPrg };

    bool is_counting() const { return (registers_[kIrqControl] & 0x10) != 0; }
    // The IRQ comes as the counter wraps, and stops it.
    Cycle cycles_to_irq() const override { return is_counting() ? counter_ + 1 : kNever; }
    void count(Cycle cycles) override {
        if (!is_counting()) return;
        const bool wraps = cycles > counter_;
        counter_ = wraps ? 0xFFFF : counter_ - cycles;
        if (wraps) registers_[kIrqControl] = 0;
    }

    std::array<uint8_t, 8> registers_{};  // one in the upper half of each 4 KiB from $8000
    uint16_t counter_ = 0;
    bool takes_low_byte_ = false;
};

std::unique_ptr<Board> make_sunsoft3(const BoardSpec& spec) {
    return std::make_unique<Sunsoft3>(spec);
}

}  // namespace ringside
