#include "formats/opcodes_6502.h"

#include <fmt/core.h>

#include <utility>

namespace ringside::formats {
namespace {

constexpr uint8_t kJsr = 0x20;
constexpr uint8_t kJmpIndirect = 0x6C;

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

// What stands before and after the operand, in the order of Mode6502.
constexpr std::pair<std::string_view, std::string_view> kSpellings[] = {
    {"", ""},     {"a", ""},    {"#", ""}, {"", ""},   {"", ""},   {"", ",x"}, {"", ",y"},
    {"(", ",x)"}, {"(", "),y"}, {"", ""},  {"", ",x"}, {"", ",y"}, {"(", ")"},
};

}  // namespace

std::string_view mnemonic_6502(uint8_t op) { return kMnemonics.substr(size_t{op} * 4, 3); }

bool is_official_6502(uint8_t op) { return kMnemonics[size_t{op} * 4 + 3] != '*'; }

// Bits 2-4 select the mode. Odd opcodes all follow one rule, and even ones have exceptions.
Mode6502 mode_6502(uint8_t op) {
    using enum Mode6502;
    const bool is_odd = (op & 1) != 0;
    const bool moves_x = (op & 0xC2) == 0x82;  // so it is indexed by Y
    switch (op >> 2 & 7) {
        case 0:
            if (is_odd) return IndirectX;
            return op == kJsr ? Absolute : op >= 0x80 ? Immediate : Implied;
        case 1: return ZeroPage;
        case 2: return is_odd ? Immediate : (op & 0x82) == 2 ? Accumulator : Implied;
        case 3: return op == kJmpIndirect ? Indirect : Absolute;
        case 4: return is_odd ? IndirectY : (op & 2) == 0 ? Relative : Implied;
        case 5: return moves_x ? ZeroPageY : ZeroPageX;
        case 6: return is_odd ? AbsoluteY : Implied;
        default: return moves_x ? AbsoluteY : AbsoluteX;
    }
}

size_t size_6502(uint8_t op) {
    const Mode6502 mode = mode_6502(op);
    return mode < Mode6502::Immediate ? 1 : mode < Mode6502::Absolute ? 2 : 3;
}

std::string operand_6502(Mode6502 mode, std::string_view value) {
    const auto& [before, after] = kSpellings[static_cast<size_t>(mode)];
    return fmt::format("{}{}{}", before, value, after);
}

}  // namespace ringside::formats
