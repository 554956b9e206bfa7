// Adds sound to a WAV file that write_wav() began, which can be played after each addition.
#pragma once

#include <cstdint>
#include <filesystem>
#include <span>

namespace ringside::formats {

// `written` counts the samples that the file has so far. Throws Error, and can be tried again.
void extend_wav(const std::filesystem::path& path, uint32_t written,
                std::span<const int16_t> samples);

}  // namespace ringside::formats
