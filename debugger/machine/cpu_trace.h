// The trace log: each 6502 instruction, as the CPU is about to run it.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <utility>

#include "expression/expression.h"
#include "machine/cpu_instruction.h"
#include "ringside/observer.h"

namespace ringside::machine {

struct CpuStep {
    static CpuStep next(const Console& console);

    // One line of a log. The labels of operands are those of the banks that `console` has.
    std::string text(const Console& console, const Labels& labels, int64_t shown_frame) const;

    uint64_t cycle = 0;
    uint64_t frame = 0;
    int scanline = 0;
    int dot = 0;
    Registers registers{};
    CpuInstruction instruction{};
    std::string effect{};
};

class CpuTracer : public Observer {
public:
    using Take = std::function<void(const Console&, const CpuStep&)>;

    // With a condition, only the instructions before which it is true.
    CpuTracer(Expression condition, Take take)
        : condition_(std::move(condition)), take_(std::move(take)) {
        set_trap_everywhere(Trap::Execute);
    }

    void on_execute(const Console& console, uint16_t /*address*/) override {
        if (!condition_ || condition_.evaluate(console)) take_(console, CpuStep::next(console));
    }

private:
    Expression condition_;
    Take take_;
};

}  // namespace ringside::machine
