// What the first byte of a 6502 instruction says.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace ringside::formats {

enum class Mode6502 : uint8_t {
    Implied,
    Accumulator,
    Immediate,
    Relative,
    ZeroPage,
    ZeroPageX,
    ZeroPageY,
    IndirectX,
    IndirectY,
    Absolute,
    AbsoluteX,
    AbsoluteY,
    Indirect,
};

std::string_view mnemonic_6502(uint8_t op);
bool is_official_6502(uint8_t op);
Mode6502 mode_6502(uint8_t op);
size_t size_6502(uint8_t op);
// As ca65 would take it: "(pointer),y".
std::string operand_6502(Mode6502 mode, std::string_view value);

}  // namespace ringside::formats
