#include "text/numbers.h"

#include <charconv>

namespace ringside {
namespace {

std::optional<int64_t> parse_digits(std::string_view digits, int base) {
    if (digits.empty() || digits.front() == '-') return std::nullopt;
    int64_t value = 0;
    const char* end = digits.data() + digits.size();
    const auto result = std::from_chars(digits.data(), end, value, base);
    if (result.ec != std::errc{} || result.ptr != end) return std::nullopt;
    return value;
}

size_t hex_prefix_length(std::string_view text) {
    if (text.starts_with("0x") || text.starts_with("0X")) return 2;
    return text.starts_with('$') ? 1 : 0;
}

}  // namespace

std::optional<int64_t> parse_number(std::string_view text) {
    if (hex_prefix_length(text)) return parse_hex(text);
    return text.starts_with('%') ? parse_digits(text.substr(1), 2) : parse_digits(text, 10);
}

std::optional<int64_t> parse_hex(std::string_view text) {
    return parse_digits(text.substr(hex_prefix_length(text)), 16);
}

}  // namespace ringside
