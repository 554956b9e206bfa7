// Bytes as base64 text (RFC 4648).
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace ringside {

std::string to_base64(std::span<const uint8_t> bytes);
// Stops at the first character that is not a digit of base64.
std::vector<uint8_t> from_base64(std::string_view text);

}  // namespace ringside
