#include "machine/cpu_trace.h"

#include <fmt/core.h>

#include "machine/labels.h"

namespace ringside::machine {

CpuStep CpuStep::next(const Console& console) {
    const Registers registers = console.registers();
    const CpuInstruction instruction = CpuInstruction::at(Banks(console), registers.pc);
    const PpuView ppu = console.ppu();
    return {console.cycle(),
            console.frame(),
            ppu.scanline,
            ppu.dot,
            registers,
            instruction,
            instruction.effect(console)};
}

std::string CpuStep::text(const Console& console, const Labels& labels, int64_t shown_frame) const {
    return fmt::format("{:>6} {:>3},{:<3} {} {:>7}  {:<8}  {:<28} {}", shown_frame, scanline, dot,
                       registers_text(registers), labels.place_text(instruction.location),
                       hex_bytes(instruction.bytes()),
                       instruction.text(Banks(console, instruction.location), labels), effect);
}

}  // namespace ringside::machine
