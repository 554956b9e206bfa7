// Acclaim's MC-ACC (mapper 4, submapper 3): an MMC3 whose IRQ counter is clocked by the first of
// every eight falls of A12, with no filter. In a usual frame that is four dots after the MMC3.
#include "boards/nintendo/mmc3.h"
#include "state/archive.h"

namespace ringside {

class McAcc final : public BoardOf<McAcc, Mmc3> {
public:
    using BoardOf::BoardOf;

    void write(Cartridge& cart, uint16_t address, uint8_t value, Cycle cycle) override {
        if ((address & 0xE001) == 0xC001) falls_to_skip_ = 0;
        Mmc3::write(cart, address, value, cycle);
    }

    PpuWatch ppu_watch() const override { return PpuWatch::A12Falls; }
    void on_a12_rise(Dot /*when*/, Dot /*fell_at*/) override {}
    void on_a12_fall() override {
        if (falls_to_skip_ == 0) clock_irq_counter();
        falls_to_skip_ = (falls_to_skip_ + kDivisor - 1) % kDivisor;
    }

    IrqForecast irq_forecast() const override {
        const int clocks = clocks_until_irq();
        return {.a12_falls = clocks == 0 ? 0 : falls_to_skip_ + 1 + (clocks - 1) * kDivisor};
    }

    void fields(StateArchive& archive) override {
        Mmc3::fields(archive);
        archive.up_to(falls_to_skip_, kDivisor - 1);
    }

private:
    static constexpr int kDivisor = 8;

    uint8_t falls_to_skip_ = 0;
};

std::unique_ptr<Board> make_mc_acc(const BoardSpec& spec) { return std::make_unique<McAcc>(spec); }

}  // namespace ringside
