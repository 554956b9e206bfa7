#include "discovery/watching/operation.h"

#include <string_view>
#include <utility>

namespace ringside::discovery {
namespace {

Operation::Register register_named(char letter) {
    if (letter == 's') return Operation::Stack;
    return letter == 'x' ? Operation::X : letter == 'y' ? Operation::Y : Operation::A;
}

Operation operation_of(const machine::CpuInstruction& instruction) {
    using enum Operation::Kind;
    constexpr std::pair<Operation::Kind, std::string_view> kMnemonicsByKind[] = {
        {Load, "lda ldx ldy"},
        {LoadBoth, "lax"},
        {Store, "sta stx sty sax"},
        {Transfer, "tax tay txa tya tsx"},
        {Logic, "and ora eor anc alr"},
        {Arithmetic, "adc sbc"},
        {Compare, "cmp cpx cpy"},
        {TestBits, "bit"},
        {Shift, "asl lsr rol ror"},
        {Count, "inc dec inx iny dex dey"},
        {SetCarry, "clc sec"},
        {Push, "pha"},
        {Pull, "pla"},
        {PushFlags, "php"},
        {PullFlags, "plp rti"},
        {Branch, "bpl bmi bvc bvs bcc bcs bne beq"},
        {Jump, "jmp"},
        {Call, "jsr"},
        {Return, "rts"},
    };
    const std::string_view name = instruction.mnemonic();
    Operation operation{.subject = register_named(name[2]),
                        .from = register_named(name[1]),
                        .mode = instruction.mode(),
                        .size = static_cast<uint8_t>(instruction.size()),
                        .is_usual = instruction.is_official() && name != "brk"};
    for (const auto& [kind, names] : kMnemonicsByKind) {
        if (names.find(name) != std::string_view::npos) operation.kind = kind;
    }
    if ((operation.kind == Shift || operation.kind == Count) && operation.size > 1) {
        operation.subject = Operation::Memory;
    }
    return operation;
}

}  // namespace

const std::array<Operation, 256>& operations() {
    static const auto table = [] {
        std::array<Operation, 256> result{};
        for (int code = 0; code < 256; ++code) {
            result[code] = operation_of({.code = {static_cast<uint8_t>(code)}});
        }
        return result;
    }();
    return table;
}

}  // namespace ringside::discovery
