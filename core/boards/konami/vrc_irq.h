// The IRQ of the VRC4, VRC6 and VRC7. It counts CPU cycles, or scanlines of 113 2/3 cycles.
#pragma once

#include "boards/counting_board.h"

namespace ringside {

class VrcIrqBoard : public CountingBoard<> {
public:
    using CountingBoard::CountingBoard;

    void fields(StateArchive& archive) override {
        archive(irq_reload_, control_, counter_);
        archive.up_to(dots_, kDotsPerLine - 1);
    }

protected:
    void control_irq(uint8_t value) {
        control_ = value;
        dots_ = 0;
        irq = false;
        if (is_enabled()) counter_ = irq_reload_;
    }
    // Bit 0 says whether it goes on counting.
    void acknowledge_irq() {
        set_field(control_, 1, 1, control_);
        irq = false;
    }

    uint8_t irq_reload_ = 0;

private:
    bool is_enabled() const { return (control_ & 2) != 0; }
    bool counts_cycles() const { return (control_ & 4) != 0; }

    Cycle cycles_to_irq() const override {
        if (!is_enabled()) return kNever;
        const int clocks = 256 - counter_;
        return counts_cycles() ? clocks : (clocks * kDotsPerLine - dots_ + 2) / 3;
    }
    void count(Cycle cycles) override {
        if (!is_enabled()) return;
        const Cycle dots = dots_ + cycles * 3;
        dots_ = dots % kDotsPerLine;
        counter_ =
            count_up(counter_, counts_cycles() ? cycles : dots / kDotsPerLine, irq_reload_, 256);
    }

    uint8_t control_ = 0;
    uint8_t counter_ = 0;
    uint16_t dots_ = 0;  // the prescaler, in thirds of a cycle
};

}  // namespace ringside
