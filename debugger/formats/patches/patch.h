// Patches of whole iNES files: IPS, BPS and UPS are applied, and the first two are made.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace ringside::formats {

// Where an IPS patch's offset 0 lies. The other formats tell by their checksums.
enum class IpsOffsets : uint8_t { FromFileStart, AfterHeader };

bool is_patch(std::span<const uint8_t> file);

// Throws Error if the patch is damaged, is for another ROM, or makes more than Rom::kMaxFileSize.
std::vector<uint8_t> apply_patch(std::span<const uint8_t> image, std::span<const uint8_t> patch,
                                 IpsOffsets offsets = IpsOffsets::FromFileStart,
                                 std::vector<std::string>* warnings = nullptr);

// Throws Error if the change lies beyond the 16 MiB that the format can address.
std::vector<uint8_t> make_ips(std::span<const uint8_t> source, std::span<const uint8_t> target);
std::vector<uint8_t> make_bps(std::span<const uint8_t> source, std::span<const uint8_t> target);

}  // namespace ringside::formats
