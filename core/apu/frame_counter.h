// The APU's slow clock: quarter frames for envelopes, half frames for lengths and sweeps, and an
// IRQ.
#pragma once

#include <algorithm>
#include <cstdint>

#include "machine/timing.h"
#include "state/archive.h"

namespace ringside {

class FrameCounter {
public:
    enum class Clock : uint8_t { None, Quarter, Half };  // a half frame is a quarter frame too

    FrameCounter(Timing timing, Cycle cycle) : pal_(timing.is_pal()) { reset(cycle); }

    void reset(Cycle cycle);
    void write(uint8_t value, Cycle cycle);
    // Reading $4015 clears the flag only at the end of the next put cycle ("Frame Counter IRQ").
    void acknowledge(Cycle cycle) { clear_at_ = cycle | 1; }

    // The next cycle in which anything happens, and doing it.
    Cycle next_event() const { return std::min({next_step(), restart_at_, clear_at_}); }
    Clock run_event();
    // The next cycle in which the IRQ line may change.
    Cycle next_irq_change() const;

    void fields(StateArchive& archive, Cycle now);

    bool flag = false;
    bool irq = false;

private:
    Cycle time_of(int step) const;
    Cycle next_step() const { return time_of(step_); }
    Clock run_step();
    bool is_inhibited() const { return (control_ & 0x40) != 0; }

    bool pal_;
    uint8_t control_ = 0;
    bool five_steps_ = false;
    uint8_t step_ = 0;
    Cycle origin_ = 0;
    Cycle restart_at_ = kNever;
    Cycle clear_at_ = kNever;
};

}  // namespace ringside
