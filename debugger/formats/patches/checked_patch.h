// What BPS and UPS share: the sizes of source and target, a body, and the CRC32 of the source, the
// target and the patch itself.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "formats/patches/formats.h"

namespace ringside::formats {

uint32_t crc32_of(std::span<const uint8_t> bytes);
[[noreturn]] void refuse_damaged_patch();
uint64_t read_patch_number(PatchReader& reader);

struct CheckedPatch {
    // Throws Error if the patch is damaged or makes too large a ROM.
    explicit CheckedPatch(std::span<const uint8_t> file);

    // The image as the patch's author had it. Throws Error if it is another ROM.
    std::vector<uint8_t> source_from(std::span<const uint8_t> image) const;
    // Checks the result, and gives it the image's header if the author had none.
    std::vector<uint8_t> finish(std::vector<uint8_t> target, std::span<const uint8_t> image) const;

    PatchReader body{{}};
    uint64_t source_size = 0;
    uint64_t target_size = 0;
    uint32_t source_crc = 0;
    uint32_t target_crc = 0;
};

}  // namespace ringside::formats
