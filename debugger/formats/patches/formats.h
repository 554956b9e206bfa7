// The patch formats, behind patch.h.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "ringside/error.h"

namespace ringside::formats {

inline constexpr std::string_view kIpsMagic = "PATCH";
inline constexpr std::string_view kBpsMagic = "BPS1";
inline constexpr std::string_view kUpsMagic = "UPS1";

// Reads a patch from front to back.
class PatchReader {
public:
    explicit PatchReader(std::span<const uint8_t> bytes) : rest_(bytes) {}

    size_t remaining() const { return rest_.size(); }
    std::span<const uint8_t> take(uint64_t count) {
        if (count > rest_.size()) throw Error("the patch is cut short; download it again");
        const auto taken = rest_.first(count);
        rest_ = rest_.subspan(count);
        return taken;
    }
    uint8_t byte() { return take(1)[0]; }

private:
    std::span<const uint8_t> rest_;
};

// Adds `origin` to every offset.
std::vector<uint8_t> apply_ips(std::span<const uint8_t> image, std::span<const uint8_t> patch,
                               size_t origin, std::vector<std::string>* warnings);
std::vector<uint8_t> apply_bps(std::span<const uint8_t> image, std::span<const uint8_t> file);
std::vector<uint8_t> apply_ups(std::span<const uint8_t> image, std::span<const uint8_t> file);

}  // namespace ringside::formats
