// Where a console draws. It is no part of the console, which keeps copies of a console small.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace ringside {

// The pixel value for each signal of the PPU: colour in bits 0-5, then red, green, blue emphasis.
using ColorTable = std::array<uint32_t, 512>;

// 0xFFRRGGBB values, decoded from the PPU's composite signal as an NTSC television would.
const ColorTable& default_palette();

struct Picture {
    static constexpr int kWidth = 256;
    static constexpr int kHeight = 240;

    ColorTable palette = default_palette();
    std::vector<uint32_t> pixels = std::vector<uint32_t>(size_t{kWidth} * kHeight, palette[0x0F]);
};

}  // namespace ringside
