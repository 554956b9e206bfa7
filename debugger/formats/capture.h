// Pictures as PNG and sound as WAV.
#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <vector>

#include "ringside/picture.h"

namespace ringside::formats {

// Rows of 0xFFRRGGBB pixels.
std::vector<uint8_t> encode_png(std::span<const uint32_t> pixels, int width, int height);
void write_png(const std::filesystem::path& path, const Picture& picture);

// Mono, 16 bits.
void write_wav(const std::filesystem::path& path, std::span<const int16_t> samples,
               int sample_rate = 48000);

}  // namespace ringside::formats
