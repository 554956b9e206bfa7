#include "fuzz/targets/targets.h"

#include <zlib.h>

namespace ringside::fuzz {

std::vector<uint8_t> with_checksum(Input input) {
    std::vector<uint8_t> bytes = seed(input);
    const uLong crc = crc32_z(0, bytes.data(), bytes.size());
    for (int shift = 0; shift < 32; shift += 8) bytes.push_back(crc >> shift);
    return bytes;
}

}  // namespace ringside::fuzz
