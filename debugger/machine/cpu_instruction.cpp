#include "machine/cpu_instruction.h"

#include <fmt/format.h>

#include "machine/labels.h"

namespace ringside::machine {
namespace {

using Mode = CpuInstruction::Mode;

// Sixteen opcodes a line. Unofficial ones are marked with * and have ca65's names.
constexpr std::string_view kMnemonics =
    "brk ora jam*slo*nop*ora asl slo*php ora asl anc*nop*ora asl slo*"
    "bpl ora jam*slo*nop*ora asl slo*clc ora nop*slo*nop*ora asl slo*"
    "jsr and jam*rla*bit and rol rla*plp and rol anc*bit and rol rla*"
    "bmi and jam*rla*nop*and rol rla*sec and nop*rla*nop*and rol rla*"
    "rti eor jam*sre*nop*eor lsr sre*pha eor lsr alr*jmp eor lsr sre*"
    "bvc eor jam*sre*nop*eor lsr sre*cli eor nop*sre*nop*eor lsr sre*"
    "rts adc jam*rra*nop*adc ror rra*pla adc ror arr*jmp adc ror rra*"
    "bvs adc jam*rra*nop*adc ror rra*sei adc nop*rra*nop*adc ror rra*"
    "nop*sta nop*sax*sty sta stx sax*dey nop*txa ane*sty sta stx sax*"
    "bcc sta jam*sha*sty sta stx sax*tya sta txs tas*shy*sta shx*sha*"
    "ldy lda ldx lax*ldy lda ldx lax*tay lda tax lax*ldy lda ldx lax*"
    "bcs lda jam*lax*ldy lda ldx lax*clv lda tsx las*ldy lda ldx lax*"
    "cpy cmp nop*dcp*cpy cmp dec dcp*iny cmp dex axs*cpy cmp dec dcp*"
    "bne cmp jam*dcp*nop*cmp dec dcp*cld cmp nop*dcp*nop*cmp dec dcp*"
    "cpx sbc nop*isc*cpx sbc inc isc*inx sbc nop sbc*cpx sbc inc isc*"
    "beq sbc jam*isc*nop*sbc inc isc*sed sbc nop*isc*nop*sbc inc isc*";

// What stands before and after the operand, in the order of Mode.
constexpr std::pair<std::string_view, std::string_view> kSpellings[] = {
    {"", ""},     {"a", ""},    {"#", ""}, {"", ""},   {"", ""},   {"", ",x"}, {"", ",y"},
    {"(", ",x)"}, {"(", "),y"}, {"", ""},  {"", ",x"}, {"", ",y"}, {"(", ")"},
};

// The high byte comes from the same page, whatever the carry.
uint16_t word_in_page(const Console& console, uint16_t address) {
    return console.peek(address) | console.peek((address & 0xFF00) | ((address + 1) & 0xFF)) << 8;
}

// Bits 6-7 of a branch choose the flag, and bit 5 is the value that it wants.
bool is_taken(uint8_t branch, uint8_t status) {
    constexpr uint8_t kFlags[] = {0x80, 0x40, 0x01, 0x02};
    return ((status & kFlags[branch >> 6]) != 0) == ((branch & 0x20) != 0);
}

}  // namespace

CpuInstruction CpuInstruction::at(const Banks& banks, uint16_t address) {
    CpuInstruction instruction{banks.locate(address), {banks.peek(address)}};
    for (size_t i = 1; i < instruction.size(); i++) instruction.code[i] = banks.peek(address + i);
    return instruction;
}

std::string_view CpuInstruction::mnemonic() const { return kMnemonics.substr(code[0] * 4, 3); }

bool CpuInstruction::is_official() const { return kMnemonics[code[0] * 4 + 3] != '*'; }

// Bits 2-4 select the mode. Odd opcodes all follow one rule, and even ones have exceptions.
Mode CpuInstruction::mode() const {
    using enum Mode;
    const uint8_t op = code[0];
    const bool is_odd = (op & 1) != 0;
    const bool moves_x = (op & 0xC2) == 0x82;  // so it is indexed by Y
    switch (op >> 2 & 7) {
        case 0:
            if (is_odd) return IndirectX;
            return op == opcode::kJsr ? Absolute : op >= 0x80 ? Immediate : Implied;
        case 1: return ZeroPage;
        case 2: return is_odd ? Immediate : (op & 0x82) == 2 ? Accumulator : Implied;
        case 3: return op == opcode::kJmpIndirect ? Indirect : Absolute;
        case 4: return is_odd ? IndirectY : (op & 2) == 0 ? Relative : Implied;
        case 5: return moves_x ? ZeroPageY : ZeroPageX;
        case 6: return is_odd ? AbsoluteY : Implied;
        default: return moves_x ? AbsoluteY : AbsoluteX;
    }
}

size_t CpuInstruction::size() const {
    return mode() < Mode::Immediate ? 1 : mode() < Mode::Absolute ? 2 : 3;
}

std::optional<uint16_t> CpuInstruction::named_address() const {
    if (mode() <= Mode::Immediate) return std::nullopt;
    if (mode() == Mode::Relative) return next() + static_cast<int8_t>(code[1]);
    return code[1] | code[2] << 8;
}

bool CpuInstruction::goes_there() const {
    return mode() == Mode::Relative || (mode() == Mode::Absolute && mnemonic().front() == 'j');
}

std::optional<uint16_t> CpuInstruction::effective_address(const Console& console) const {
    using enum Mode;
    const std::optional<uint16_t> named = named_address();
    if (!named) return std::nullopt;
    const Registers now = console.registers();
    switch (mode()) {
        case ZeroPageX: return (*named + now.x) & 0xFF;
        case ZeroPageY: return (*named + now.y) & 0xFF;
        case IndirectX: return word_in_page(console, (*named + now.x) & 0xFF);
        case IndirectY: return word_in_page(console, *named) + now.y;
        case AbsoluteX: return *named + now.x;
        case AbsoluteY: return *named + now.y;
        case Indirect: return word_in_page(console, *named);
        default: return named;
    }
}

std::string CpuInstruction::operand_text(const Banks& banks, const Labels& labels) const {
    const std::optional<uint16_t> address = named_address();
    std::string operand = address ? labels.name_of(banks.locate(*address)) : "";
    if (operand.empty() && size() > 1) {
        const bool is_wide = size() == 3 || mode() == Mode::Relative;
        operand = fmt::format("${:0{}X}", address.value_or(code[1]), is_wide ? 4 : 2);
    }
    const auto& [before, after] = kSpellings[static_cast<size_t>(mode())];
    return fmt::format("{}{}{}", before, operand, after);
}

std::string CpuInstruction::text(const Banks& banks, const Labels& labels) const {
    if (mode() == Mode::Implied) return std::string(mnemonic());
    return fmt::format("{} {}", mnemonic(), operand_text(banks, labels));
}

std::string CpuInstruction::effect(const Console& console) const {
    if (mode() == Mode::Relative) {
        return is_taken(code[0], console.registers().p) ? "taken" : "not taken";
    }
    const std::optional<uint16_t> address = effective_address(console);
    if (!address || goes_there()) return {};
    if (mode() == Mode::Indirect) return fmt::format("to ${:04X}", *address);
    return fmt::format("[${:04X}] = ${:02X}", *address, console.peek(*address));
}

std::string hex_bytes(std::span<const uint8_t> bytes) {
    return fmt::format("{:02X}", fmt::join(bytes, " "));
}

std::string flags_text(uint8_t status) {
    std::string text = "nv--dizc";
    for (size_t i = 0; i < text.size(); i++) {
        if ((status << i & 0x80) != 0) text[i] = "NV--DIZC"[i];
    }
    return text;
}

std::string registers_text(const Registers& registers) {
    return fmt::format("A:{:02X} X:{:02X} Y:{:02X} S:{:02X} P:{}", registers.a, registers.x,
                       registers.y, registers.s, flags_text(registers.p));
}

}  // namespace ringside::machine
