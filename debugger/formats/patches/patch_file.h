// Patches on disk, alone or in the zip that they were published in.
#pragma once

#include <cstdint>
#include <filesystem>
#include <vector>

namespace ringside::formats {

// By its name, or by being a zip that holds a patch and no ROM. Throws Error on a damaged zip.
bool is_patch_file(const std::filesystem::path& path);
std::vector<uint8_t> read_patch_file(const std::filesystem::path& path);

}  // namespace ringside::formats
