#include "apu/frame_counter.h"

#include <array>

namespace ringside {
namespace {

// The last step is spread over three cycles, in which the four-step sequence raises its flag.
enum Step : uint8_t { kQuarter1, kHalf1, kQuarter2, kBeforeLast, kHalf2, kWrap };

}  // namespace

Cycle FrameCounter::time_of(int step) const {
    static constexpr std::array<std::array<uint16_t, 6>, 4> kTimes = {{
        {7457, 14913, 22371, 29828, 29829, 29830},
        {7457, 14913, 22371, 37280, 37281, 37282},
        {8313, 16627, 24939, 33252, 33253, 33254},
        {8313, 16627, 24939, 41564, 41565, 41566},
    }};
    return origin_ + kTimes[(pal_ ? 2 : 0) + (five_steps_ ? 1 : 0)][step];
}

// As if $4017 had been written again just before ("4017_timing", "4017_written").
void FrameCounter::reset(Cycle cycle) {
    control_ &= 0x80;
    five_steps_ = control_ != 0;
    flag = irq = false;
    step_ = kQuarter1;
    origin_ = (cycle - 1) | 1;
    restart_at_ = clear_at_ = kNever;
}

void FrameCounter::write(uint8_t value, Cycle cycle) {
    control_ = value;
    if (is_inhibited()) flag = irq = false;
    restart_at_ = get_cycle_from(cycle + 1);
}

FrameCounter::Clock FrameCounter::run_event() {
    const Cycle cycle = next_event();
    if (cycle == clear_at_) {
        flag = irq = false;
        clear_at_ = kNever;
    }
    const Clock clock = cycle == next_step() ? run_step() : Clock::None;
    if (cycle != restart_at_) return clock;
    restart_at_ = kNever;
    five_steps_ = (control_ & 0x80) != 0;
    step_ = kQuarter1;
    origin_ = cycle + 1;
    return five_steps_ ? Clock::Half : clock;
}

FrameCounter::Clock FrameCounter::run_step() {
    const uint8_t step = step_++;
    if (step >= kBeforeLast && !five_steps_) {
        // The flag shows for two cycles even when inhibited, and the line follows it a cycle late.
        flag = step != kWrap || !is_inhibited();
        if (step != kBeforeLast && !is_inhibited()) irq = true;
    }
    if (step == kWrap) {
        origin_ = time_of(kWrap);
        step_ = kQuarter1;
    }
    if (step == kHalf1 || step == kHalf2) return Clock::Half;
    return step < kBeforeLast ? Clock::Quarter : Clock::None;
}

Cycle FrameCounter::next_irq_change() const {
    if (is_inhibited()) return kNever;
    const bool may_rise = !irq && !five_steps_;
    const Cycle rise = may_rise ? time_of(std::max<int>(step_, kHalf2)) : kNever;
    return std::min({rise, restart_at_, irq ? clear_at_ : kNever});
}

void FrameCounter::fields(StateArchive& archive, Cycle now) {
    archive(flag, irq, control_, five_steps_);
    archive.up_to(step_, kWrap);
    archive.in_range(origin_, now - 50'000, now + 1);
    archive.moment(restart_at_);
    archive.moment(clear_at_);
    archive.require(next_event() >= now);
}

}  // namespace ringside
