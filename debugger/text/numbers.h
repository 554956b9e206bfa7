// Numbers as people type them. Each function reads all of the text, which has no sign or spaces,
// and gives nothing if it is not such a number or does not fit.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace ringside {

// `31`, `$1F`, `0x1f` or `%11111`.
std::optional<int64_t> parse_number(std::string_view text);
// `1F`, `$1F` or `0x1f`.
std::optional<int64_t> parse_hex(std::string_view text);

}  // namespace ringside
