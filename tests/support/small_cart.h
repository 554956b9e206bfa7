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
std::vector<uint8_t> small_cart_file(const Code& program, const Code& handler = {}, int mapper = 0);

// The file with its last four bytes chosen to give PRG and CHR this CRC32, as a known cart has.
std::vector<uint8_t> with_checksum(std::vector<uint8_t> file, uint32_t crc32);
// An iNES file with 8 KiB of CHR ROM that copies $6000 to $20, then increments both, for ever.
std::vector<uint8_t> cart_with_checksum(int mapper, uint32_t crc32);

// An iNES file that reads both pads in each NMI. It keeps them at kPadsAt, the number of NMIs at
// kNmiCountAt, a checksum of all of pad 1's history at kPadHistoryAt, and counts starts at
// kStartsAt.
std::vector<uint8_t> pad_reader_file();
inline constexpr uint16_t kPadsAt = 0x10;
inline constexpr uint16_t kNmiCountAt = 0x12;
inline constexpr uint16_t kPadHistoryAt = 0x13;
inline constexpr uint16_t kStartsAt = 0x18;

}  // namespace ringside::test
