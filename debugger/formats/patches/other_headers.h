// Dumps of one cart differ in their headers, and a patch names its ROM by a checksum of the whole.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace ringside::formats {

// The image under whichever plausible iNES or NES 2.0 header gives it this CRC32, if one does.
std::optional<std::vector<uint8_t>> with_header_for_crc(std::span<const uint8_t> image,
                                                        uint32_t crc);

}  // namespace ringside::formats
