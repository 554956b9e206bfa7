// The MMC3's IRQ counter, which other chips copy. It is clocked by rises of the PPU's A12.
#pragma once

#include <algorithm>
#include <cstdint>
#include <utility>

#include "state/archive.h"

namespace ringside {

struct LineCounter {
    // True if it asks for an IRQ.
    bool clock() {
        count = will_reload() ? period : count - 1;
        reload = false;
        return count == 0 && enabled;
    }
    bool will_reload() const { return count == 0 || reload; }
    // 0 if none is coming.
    int clocks_until_irq() const { return !enabled ? 0 : will_reload() ? period + 1 : count; }

    void fields(StateArchive& archive) { archive(period, count, reload, enabled); }

    uint8_t period = 0;
    uint8_t count = 0;
    bool reload = false;
    bool enabled = false;
};

// For the copies, whose IRQ comes some cycles after the counter asks for it.
struct DelayedIrq {
    void ask_for(Cycle cycle) { due = std::min(due, cycle); }
    bool arrives_by(Cycle cycle) { return cycle >= due && std::exchange(due, kNever) != kNever; }

    Cycle due = kNever;
};

}  // namespace ringside
