#include "cpu/cpu.h"

#include "cpu/opcodes.h"

namespace ringside {
namespace {

// Inlined whole, except under GCC's sanitizers, where that takes many minutes to compile.
template <bool Watched>
#if !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__)
[[gnu::flatten]]
#endif
void run_instructions(CpuState& state, Bus& bus) {
    constexpr uint8_t kInterrupts = Bus::kNmi | Bus::kIrq;
    CpuInstructions<Watched> cpu(state, bus);
    uint8_t due = state.interrupt_due ? Bus::kIrq : 0;
    state.interrupt_due = false;
    const auto arrive = [&] {
        if (cpu.arrive((due & kInterrupts) != 0)) due |= Bus::kStop;
    };

    while ((due & Bus::kStop) == 0) {
        if (due != 0) {
            due = cpu.interrupt(Interrupt::Irq);
            arrive();
        }
        while (due == 0) {
            due = cpu.execute();
            arrive();
        }
    }
    cpu.store_state();
    state.interrupt_due = (due & kInterrupts) != 0;
}

}  // namespace

void run_cpu(CpuState& state, Bus& bus) {
    bus.instruction = state.registers.pc;
    if (bus.observer) {
        run_instructions<true>(state, bus);
    } else {
        run_instructions<false>(state, bus);
    }
}

void reset_cpu(CpuState& state, Bus& bus) {
    CpuInstructions<false> cpu(state, bus);
    cpu.interrupt(Interrupt::Reset);
    cpu.store_state();
    state.interrupt_due = false;
}

}  // namespace ringside
