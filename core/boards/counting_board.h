// A board whose IRQ counts CPU cycles. It jumps over a span at once, however long.
#pragma once

#include "cartridge/cartridge.h"
#include "state/archive.h"

namespace ringside {

template <class Base = Board>
class CountingBoard : public Base {
public:
    template <class... BaseArguments>
    explicit CountingBoard(Cycle now, const BaseArguments&... arguments)
        : Base(arguments...), now_(now) {}

    void run_to(Cartridge& /*cart*/, Cycle cycle, Mixer* /*mixer*/) override {
        if (cycle <= now_) return;
        this->irq |= cycle - now_ >= cycles_to_irq();
        count(cycle - now_);
        now_ = cycle;
    }
    IrqForecast irq_forecast() const override {
        return {.cycle = this->irq ? kNever : now_ + cycles_to_irq()};
    }

private:
    virtual Cycle cycles_to_irq() const = 0;  // at least 1; kNever if none is coming
    virtual void count(Cycle cycles) = 0;

    Cycle now_;
};

// Replaces one field of a register that is written in parts.
template <class T>
void set_field(T& whole, int shift, int width, int value) {
    const int mask = ((1 << width) - 1) << shift;
    whole = static_cast<T>((whole & ~mask) | (value << shift & mask));
}

// For a counter that counts up, and takes its reload value in place of reaching `limit`.
constexpr int count_up(int counter, Cycle steps, int reload, int limit) {
    const Cycle beyond = counter + steps - limit;
    return static_cast<int>(beyond < 0 ? counter + steps : reload + beyond % (limit - reload));
}

}  // namespace ringside
