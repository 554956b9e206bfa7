// NES-EVENT (mapper 105), of the Nintendo World Championships: an MMC1 whose CHR lines pick one of
// two PRG chips and run the contest's timer.
#include "boards/counting_board.h"
#include "boards/nintendo/mmc1.h"

namespace ringside {

class NesEvent final : public BoardOf<NesEvent, CountingBoard<Mmc1>> {
public:
    explicit NesEvent(const BoardSpec& spec) : BoardOf(spec.cycle, spec) { registers_[1] = 0x10; }

    void map(Cartridge& cart) const override {
        Mmc1::map(cart);
        cart.map_chr(0x0000, 8_KiB, 0);
        is_ram_disabled() ? cart.unmap(0x6000, 8_KiB) : cart.map_prg_ram(0x6000, 8_KiB, 0);
        if (edges_ < 2) return cart.map_prg(0x8000, 32_KiB, 0);
        if ((low_chr() & 8) == 0) return cart.map_prg(0x8000, 32_KiB, low_chr() >> 1 & 3);
        for (int slot : {0, 1}) cart.map_prg(0x8000 + slot * 16_KiB, 16_KiB, 8 | prg_banks()[slot]);
    }

    void write(Cartridge& cart, uint16_t address, uint8_t value, Cycle cycle) override {
        const bool was_held = is_timer_held();
        Mmc1::write(cart, address, value, cycle);
        if (is_timer_held() != was_held && edges_ < 2) edges_++;
        if (!is_timer_held()) return;
        timer_ = 0;
        irq = false;
    }

    void reset() override { edges_ = is_timer_held() ? 0 : 1; }

    void fields(StateArchive& archive) override {
        Mmc1::fields(archive);
        archive(edges_);
        archive.up_to(timer_, kContestCycles);
    }

private:
    // With the switches as they were at the contest: 6 minutes and 15 seconds.
    static constexpr Cycle kContestCycles = 0x28000000;

    bool is_timer_held() const { return (low_chr() & 0x10) != 0; }
    Cycle cycles_to_irq() const override {
        return is_timer_held() || timer_ == kContestCycles ? kNever : kContestCycles - timer_;
    }
    void count(Cycle cycles) override {
        if (!is_timer_held()) timer_ = std::min(timer_ + cycles, kContestCycles);
    }

    uint8_t edges_ = 0;  // PRG is locked until the timer has been released and held again
    Cycle timer_ = 0;
};

std::unique_ptr<Board> make_nes_event(const BoardSpec& spec) {
    return std::make_unique<NesEvent>(spec);
}

}  // namespace ringside
