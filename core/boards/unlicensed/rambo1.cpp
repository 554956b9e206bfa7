// Tengen's RAMBO-1 (mapper 64): an MMC3 with more banks, whose IRQ can also count CPU cycles.
// On mapper 158 its top CHR line picks each nametable's page, as on TxSROM.
#include "boards/line_counter.h"
#include "cartridge/cartridge.h"

namespace ringside {

class Rambo1 final : public BoardOf<Rambo1> {
public:
    explicit Rambo1(const BoardSpec& spec)
        : timing_(spec.timing), built_at_(spec.cycle), horizontal_(spec.starts_horizontal()) {}

    void map(Cartridge& cart) const override {
        const bool swapped = (select_ & 0x40) != 0;
        cart.map_prg_slots({banks_[swapped ? 15 : 6], banks_[7], banks_[swapped ? 6 : 15], -1});
        for (int page = 0; page < 8; page++) cart.map_chr(page * 1_KiB, 1_KiB, chr_bank(page));
        if (cart.rom->mapper != 158) return cart.mirror_horizontally(horizontal_);
        for (int slot = 0; slot < 4; slot++) cart.map_nametable(slot, chr_bank(slot) >> 7);
    }

    void write(Cartridge& /*cart*/, uint16_t address, uint8_t value, Cycle cycle) override {
        switch (address & 0xE001) {
            case 0x8000: select_ = value; break;
            case 0x8001: banks_[select_ & 15] = value; break;
            case 0xA000: horizontal_ = (value & 1) != 0; break;
            case 0xC000: counter_.period = value; break;
            case 0xC001: restart(/*counts_cycles=*/(value & 1) != 0, cycle); break;
            case 0xE000:
                counter_.enabled = irq = false;
                delayed_ = {};
                break;
            case 0xE001: counter_.enabled = true; break;
            default: break;
        }
    }

    PpuWatch ppu_watch() const override { return PpuWatch::A12; }
    void on_a12_rise(Dot when, Dot fell_at) override {
        constexpr Dot kShortestLow = 48;
        if (next_tick_ == kNever && when - fell_at >= kShortestLow)
            clock(timing_.cycle_from(when) + 2);
    }

    void run_to(Cartridge& /*cart*/, Cycle cycle, Mixer* /*mixer*/) override {
        for (; next_tick_ <= cycle; next_tick_ += kTickCycles) clock(next_tick_ + 1);
        irq |= delayed_.arrives_by(cycle);
    }

    IrqForecast irq_forecast() const override {
        const int clocks = irq ? 0 : counter_.clocks_until_irq();
        if (clocks == 0 || next_tick_ == kNever)
            return {.cycle = delayed_.due, .a12_rises = clocks};
        return {.cycle = std::min(delayed_.due, next_tick_ + (clocks - 1) * kTickCycles)};
    }

    void fields(StateArchive& archive) override {
        archive(select_, banks_, horizontal_);
        counter_.fields(archive);
        archive.moment(delayed_.due);
        archive.moment(next_tick_);
        archive.require(next_tick_ >= built_at_);
    }

private:
    static constexpr Cycle kTickCycles = 4;

    int chr_bank(int page) const {
        if ((select_ & 0x80) != 0) page ^= 4;
        if (page >= 4) return banks_[page - 2];
        if ((select_ & 0x20) != 0) return banks_[page / 2 + page % 2 * 8];
        return (banks_[page / 2] & ~1) | (page & 1);
    }

    void restart(bool counts_cycles, Cycle cycle) {
        counter_.reload = true;
        // The prescaler gives one last clock, which Skull & Crossbones counts on.
        if (next_tick_ != kNever && !counts_cycles) clock(next_tick_ + 1);
        next_tick_ = counts_cycles ? cycle + kTickCycles : kNever;
    }

    // After a write to $C001, a period of 2 or more takes one clock longer than on the MMC3.
    void clock(Cycle irq_cycle) {
        const bool is_longer = counter_.reload && counter_.period > 1;
        if (counter_.clock() && !irq) delayed_.ask_for(irq_cycle);
        if (is_longer && counter_.count != 0xFF) counter_.count++;
    }

    Timing timing_;
    Cycle built_at_;  // or loaded
    uint8_t select_ = 0;
    std::array<uint8_t, 16> banks_{};
    bool horizontal_;
    LineCounter counter_;
    DelayedIrq delayed_;
    Cycle next_tick_ = kNever;  // while it counts cycles
};

std::unique_ptr<Board> make_rambo1(const BoardSpec& spec) { return std::make_unique<Rambo1>(spec); }

}  // namespace ringside
