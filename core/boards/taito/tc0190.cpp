// Taito's TC0190 (mapper 33): two 8 KiB PRG banks, and CHR banks of 2 and 1 KiB. The TC0690
// (mapper 48) moves the mirroring bit, and adds the MMC3's IRQ with a delay.
#include "boards/line_counter.h"
#include "cartridge/cartridge.h"

namespace ringside {

class Tc0190 : public BoardOf<Tc0190> {
public:
    explicit Tc0190(const BoardSpec& spec) : horizontal_(spec.starts_horizontal()) {}

    void map(Cartridge& cart) const override {
        cart.map_prg_slots({banks_[0] & 0x3F, banks_[1] & 0x3F, -2, -1});
        for (int slot : {0, 1}) cart.map_chr(slot * 2_KiB, 2_KiB, banks_[2 + slot]);
        for (int page = 4; page < 8; page++) cart.map_chr(page * 1_KiB, 1_KiB, banks_[page]);
        cart.mirror_horizontally(horizontal_);
    }

    void write(Cartridge& cart, uint16_t address, uint8_t value, Cycle /*cycle*/) override {
        if (address >> 14 == 2) banks_[(address >> 11 & 4) | (address & 3)] = value;
        const int mirroring_register = cart.rom->mapper == 33 ? 0x8000 : 0xE000;
        if ((address & 0xE003) == mirroring_register) horizontal_ = (value & 0x40) != 0;
    }

    void fields(StateArchive& archive) override { archive(banks_, horizontal_); }

private:
    std::array<uint8_t, 8> banks_{};
    bool horizontal_;
};

class Tc0690 final : public BoardOf<Tc0690, Tc0190> {
public:
    explicit Tc0690(const BoardSpec& spec)
        : BoardOf(spec), timing_(spec.timing), is_prompt_(spec.submapper == 1) {}

    void write(Cartridge& cart, uint16_t address, uint8_t value, Cycle cycle) override {
        Tc0190::write(cart, address, value, cycle);
        if (address >> 13 != 6) return;
        const int index = address & 3;
        if (index == 0) counter_.period = (is_prompt_ ? 0x100 : 0xFF) - value;
        if (index == 1) counter_.reload = true;
        if (index >= 2) counter_.enabled = index == 2;
        if (index == 2) return;
        irq = false;
        delayed_ = {};
    }

    PpuWatch ppu_watch() const override { return PpuWatch::A12; }
    // No delay has been measured. These keep the games' status bars steady.
    void on_a12_rise(Dot when, Dot /*fell_at*/) override {
        if (counter_.clock() && !irq)
            delayed_.ask_for(timing_.cycle_from(when) + (is_prompt_ ? 6 : 22));
    }
    void run_to(Cartridge& /*cart*/, Cycle cycle, Mixer* /*mixer*/) override {
        irq |= delayed_.arrives_by(cycle);
    }
    IrqForecast irq_forecast() const override {
        return {.cycle = delayed_.due, .a12_rises = irq ? 0 : counter_.clocks_until_irq()};
    }

    void fields(StateArchive& archive) override {
        Tc0190::fields(archive);
        counter_.fields(archive);
        archive.moment(delayed_.due);
    }

private:
    Timing timing_;
    bool is_prompt_;  // the chip of The Jetsons, which also counts one line more
    LineCounter counter_;
    DelayedIrq delayed_;
};

std::unique_ptr<Board> make_tc0190(const BoardSpec& spec) { return std::make_unique<Tc0190>(spec); }
std::unique_ptr<Board> make_tc0690(const BoardSpec& spec) { return std::make_unique<Tc0690>(spec); }

}  // namespace ringside
