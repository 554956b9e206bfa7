// Sunsoft FME-7 (mapper 69): 8 KiB PRG banks, 1 KiB CHR banks, and an IRQ that counts CPU cycles.
#include "cartridge/cartridge.h"
#include "state/archive.h"

namespace ringside {

class Fme7 final : public BoardOf<Fme7> {
public:
    explicit Fme7(const BoardSpec& spec) : now_(spec.cycle) {
        registers_[kNametables] = spec.starts_horizontal() ? 1 : 0;
    }

    void map(Cartridge& cart) const override {
        static constexpr std::array kMirroring = {Mirroring::Vertical, Mirroring::Horizontal,
                                                  Mirroring::SingleLow, Mirroring::SingleHigh};
        cart.mirror(kMirroring[registers_[kNametables] & 3]);
        for (int page = 0; page < 8; page++) cart.map_chr(page * 1_KiB, 1_KiB, registers_[page]);
        for (int slot = 0; slot < 4; slot++) {
            cart.map_prg(0x6000 + slot * 8_KiB, 8_KiB, registers_[kPrg + slot] & 0x3F);
        }
        cart.map_prg(0xE000, 8_KiB, -1);
        const uint8_t low = registers_[kPrg];
        if ((low & 0xC0) == 0xC0) cart.map_prg_ram(0x6000, 8_KiB, low & 0x3F);
        if ((low & 0xC0) == 0x40) cart.unmap(0x6000, 8_KiB);
    }

    void write(Cartridge& /*cart*/, uint16_t address, uint8_t value, Cycle /*cycle*/) override {
        if (address >> 13 == 4) command_ = value & 15;
        if (address >> 13 != 5) return;
        if (command_ < registers_.size()) registers_[command_] = value;
        if (command_ == kIrqControl) irq = false;
        if (command_ == kCounterLow) counter_ = (counter_ & 0xFF00) | value;
        if (command_ == kCounterHigh) counter_ = (counter_ & 0x00FF) | value << 8;
    }

    bool ppu_sees_write(uint16_t address, uint8_t /*value*/) const override {
        return address >> 13 == 5 && (command_ < kPrg || command_ >= kNametables);
    }

    void run_to(Cartridge& /*cart*/, Cycle cycle, Mixer* /*mixer*/) override {
        if (cycle <= now_) return;
        irq |= cycle >= irq_forecast().cycle;
        if (is_counting()) counter_ -= cycle - now_;
        now_ = cycle;
    }

    // The IRQ comes as the counter wraps from 0 to $FFFF.
    IrqForecast irq_forecast() const override {
        const bool armed = is_counting() && (registers_[kIrqControl] & 1) != 0 && !irq;
        return {.cycle = armed ? now_ + counter_ + 1 : kNever};
    }

    void fields(StateArchive& archive) override {
        archive(registers_, counter_);
        archive.up_to(command_, kCounterHigh);
    }

private:
    enum Command : uint8_t { kPrg = 8, kNametables = 12, kIrqControl, kCounterLow, kCounterHigh };

    bool is_counting() const { return (registers_[kIrqControl] & 0x80) != 0; }

    Cycle now_;
    uint8_t command_ = 0;
    std::array<uint8_t, kCounterLow> registers_{};
    uint16_t counter_ = 0;
};

std::unique_ptr<Board> make_fme7(const BoardSpec& spec) { return std::make_unique<Fme7>(spec); }

}  // namespace ringside
