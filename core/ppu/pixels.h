// Rows of pixels are packed four bits each, leftmost lowest: two of pattern, then two of palette.
#pragma once

#include <array>
#include <cstdint>

namespace ringside {

inline constexpr uint32_t kEachPixel = 0x11111111;

// One bit plane of a pattern row, spread to bit 0 of each pixel: as stored, and mirrored.
inline constexpr auto kSpreadPlane = [] {
    std::array<std::array<uint32_t, 256>, 2> spread{};
    for (uint32_t byte = 0; byte < 256; byte++) {
        for (int bit = 0; bit < 8; bit++) {
            spread[0][byte] |= (byte >> bit & 1) << (7 - bit) * 4;
            spread[1][byte] |= (byte >> bit & 1) << bit * 4;
        }
    }
    return spread;
}();

constexpr uint32_t pattern_pixels(uint8_t low, uint8_t high, bool mirrored = false) {
    const auto& spread = kSpreadPlane[mirrored ? 1 : 0];
    return spread[low] | spread[high] << 1;
}

constexpr uint32_t tile_pixels(uint8_t low, uint8_t high, int palette) {
    return kSpreadPlane[0][low] + kSpreadPlane[0][high] * 2 + palette * (kEachPixel << 2);
}

// Bit 0 of each pixel that is not transparent.
constexpr uint32_t opaque_pixels(uint32_t pixels) { return (pixels | pixels >> 1) & kEachPixel; }

// The eight pixels that start `offset` pixels into a packed row.
constexpr uint32_t pixels_at(const uint32_t* words, int offset) {
    const uint64_t pair = words[offset >> 3] | uint64_t{words[(offset >> 3) + 1]} << 32;
    return static_cast<uint32_t>(pair >> (offset & 7) * 4);
}

}  // namespace ringside
