#include "support/small_cart.h"

#include <zlib.h>

#include <algorithm>

namespace ringside::test {

Code operator+(Code first, const Code& second) {
    first.bytes.insert(first.bytes.end(), second.bytes.begin(), second.bytes.end());
    return first;
}

Code store(uint16_t address, uint8_t value) {
    return {0xA9, value, 0x8D, uint8_t(address), uint8_t(address >> 8)};
}

Code store_in_ppu(uint16_t address, std::initializer_list<uint8_t> values) {
    Code code = store(0x2006, address >> 8) + store(0x2006, address);
    for (const uint8_t value : values) code = code + store(0x2007, value);
    return code;
}

std::vector<uint8_t> small_cart_file(const Code& program, const Code& handler, int mapper) {
    std::vector<uint8_t> bank(0x2000, 0xFF);
    const auto place = [&](uint16_t address, const Code& code) {
        std::ranges::copy(code.bytes, bank.begin() + (address - kProgramStart));
    };
    const size_t end = kProgramStart + program.bytes.size();
    place(kProgramStart, program + Code{0x4C, uint8_t(end), uint8_t(end >> 8)});
    place(kHandlerStart, handler + Code{0x40});
    place(0xFFFA, {0, kHandlerStart >> 8, 0, kProgramStart >> 8, 0, kHandlerStart >> 8});

    std::vector<uint8_t> file = {'N', 'E', 'S', 0x1A, 2, 0, uint8_t(mapper << 4)};
    file.push_back(mapper & 0xF0);
    file.resize(Rom::kHeaderSize);
    for (int copy = 0; copy < 4; copy++) file.insert(file.end(), bank.begin(), bank.end());
    return file;
}

std::shared_ptr<const Rom> small_cart(const Code& program, const Code& handler, int mapper) {
    return Rom::parse(small_cart_file(program, handler, mapper));
}

// Runs the CRC backwards from the one wanted.
std::vector<uint8_t> with_checksum(std::vector<uint8_t> file, uint32_t crc32) {
    uint32_t tail = ~crc32;
    for (int bit = 0; bit < 32; bit++) tail = tail >> 31 ? (tail ^ 0xEDB88320) << 1 | 1 : tail << 1;
    tail ^= ~crc32_z(0, &file[Rom::kHeaderSize], file.size() - Rom::kHeaderSize - 4);
    for (int byte = 0; byte < 4; byte++) file[file.size() - 4 + byte] = tail >> byte * 8;
    return file;
}

std::vector<uint8_t> cart_with_checksum(int mapper, uint32_t crc32) {
    const Code count = {0xAD, 0x00, 0x60, 0x85, 0x20, 0xEE, 0x00, 0x60, 0xE6, 0x20, 0x4C, 0, 0xE0};
    std::vector<uint8_t> file = small_cart_file(count, {}, mapper);
    file[5] = 1;
    file.resize(file.size() + 0x2000);
    return with_checksum(file, crc32);
}

std::vector<uint8_t> pad_reader_file() {
    const Code wait_for_vblank = {0x2C, 0x02, 0x20, 0x10, 0xFB};
    const Code start = Code{0xE6, kStartsAt} + store(kNmiCountAt, 0) + store(kPadHistoryAt, 0) +
                       Code{0x2C, 0x02, 0x20} + wait_for_vblank + wait_for_vblank +
                       store(0x2000, 0x80);
    const Code read_pads = store(0x4016, 1) + store(0x4016, 0) +
                           Code{0xA2, 8,                                    // LDX #8
                                0xAD, 0x16, 0x40, 0x4A, 0x26, kPadsAt,      // LDA, LSR, ROL
                                0xAD, 0x17, 0x40, 0x4A, 0x26, kPadsAt + 1,  // LDA, LSR, ROL
                                0xCA, 0xD0, 0xF1};                          // DEX, BNE
    // history = history * 3 + pad
    const Code add_to_history = {0xA5, kPadHistoryAt, 0x0A,    0x18, 0x65,         kPadHistoryAt,
                                 0x18, 0x65,          kPadsAt, 0x85, kPadHistoryAt};
    return small_cart_file(start, read_pads + add_to_history + Code{0xE6, kNmiCountAt});
}

}  // namespace ringside::test
