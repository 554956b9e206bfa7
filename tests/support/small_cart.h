// Carts made from a few bytes of machine code.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <memory>
#include <vector>

#include "ringside/rom.h"

namespace ringside::test {

// Machine code. Join pieces with +.
struct Code {
    Code(std::initializer_list<uint8_t> list = {}) : bytes(list) {}
    std::vector<uint8_t> bytes;
};
Code operator+(Code first, const Code& second);

// LDA #value, STA address
Code store(uint16_t address, uint8_t value);
// Writes to the PPU's memory through $2006 and $2007.
Code store_in_ppu(uint16_t address, std::initializer_list<uint8_t> values);

inline constexpr uint16_t kProgramStart = 0xE000;
inline constexpr uint16_t kHandlerStart = 0xF000;

// A cart with CHR RAM whose every PRG bank holds the program, which ends in an endless loop, and
// one handler for NMI and IRQ, which ends in RTI.
std::shared_ptr<const Rom> small_cart(const Code& program, const Code& handler = {},
                                      int mapper = 0);

}  // namespace ringside::test
