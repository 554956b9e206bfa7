#include "machine/disassembly.h"

#include <fmt/core.h>

namespace ringside::machine {
namespace {

// Decoding from a wrong byte falls into step within a few instructions.
constexpr int kRunUp = 24;

}  // namespace

bool Disassembly::is_sure_start(uint16_t address) const {
    return address == anchor_ || (banks_.is_live() && address == banks_.console().registers().pc);
}

CodeLine::Kind Disassembly::kind_of(const CpuInstruction& instruction) const {
    using Kind = CodeLine::Kind;
    const auto [address, offset] = instruction.location;
    if (log_ && offset && !log_->is_code(*offset) && address != banks_.console().registers().pc) {
        if (log_->is_script(*offset)) return Kind::Script;
        if (log_->is_data(*offset)) return Kind::Data;
    }
    if (is_sure_start(address)) return Kind::Code;
    for (size_t i = 1; i < instruction.size(); i++) {
        const Location inner = banks_.locate(address + i);
        const bool is_labelled = inner.offset && !labels_.label_at(inner).empty();
        if (is_labelled || is_sure_start(inner.address)) return Kind::Data;
    }
    return Kind::Code;
}

CodeLine Disassembly::line_at(uint16_t address) const {
    const CpuInstruction instruction = CpuInstruction::at(banks_, address);
    const CodeLine::Kind kind = kind_of(instruction);
    const bool is_code = kind == CodeLine::Kind::Code;
    return {kind,
            instruction,
            labels_.label_at(instruction.location),
            std::string(is_code ? instruction.mnemonic() : ".byte"),
            is_code ? instruction.operand_text(banks_, labels_)
                    : fmt::format("${:02X}", instruction.code[0]),
            labels_.comment_at(instruction.location)};
}

uint16_t Disassembly::after(uint16_t address) const {
    const CpuInstruction instruction = CpuInstruction::at(banks_, address);
    return kind_of(instruction) == CodeLine::Kind::Code ? instruction.next() : address + 1;
}

uint16_t Disassembly::before(uint16_t address) const {
    for (int run_up = kRunUp; run_up > 0; run_up--) {
        uint16_t line = address - run_up;
        while (static_cast<int16_t>(after(line) - address) < 0) line = after(line);
        if (after(line) == address) return line;
    }
    return address - 1;
}

uint16_t Disassembly::moved(uint16_t address, int count) const {
    for (; count > 0; count--) address = after(address);
    for (; count < 0; count++) address = before(address);
    return address;
}

}  // namespace ringside::machine
