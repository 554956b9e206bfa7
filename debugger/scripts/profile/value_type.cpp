#include "scripts/profile/value_type.h"

#include <fmt/format.h>

namespace ringside::scripts {

int64_t ValueType::value(uint64_t stored, int width) const {
    auto number = static_cast<int64_t>(stored);
    if (is_signed && (stored >> (width - 1) & 1) != 0) number -= int64_t{1} << width;
    return number * scale + offset;
}

std::optional<uint64_t> ValueType::stored(int64_t value, int width) const {
    constexpr int64_t kBeyondAnyType = int64_t{1} << 60;
    if (value < -kBeyondAnyType || value > kBeyondAnyType) return std::nullopt;
    if ((value - offset) % scale != 0) return std::nullopt;
    const int64_t number = (value - offset) / scale;
    const int64_t range = int64_t{1} << width;
    const int64_t lowest = is_signed ? -range / 2 : 0;
    if (number < lowest || number >= lowest + range) return std::nullopt;
    return static_cast<uint64_t>(number & (range - 1));
}

std::string ValueType::text(int64_t value) const {
    const auto named = names.find(value);
    return named == names.end() ? number_text(value) : named->second;
}

std::string ValueType::number_text(int64_t value) const {
    const char* sign = value < 0 ? "-" : "";
    const uint64_t amount = value < 0 ? -static_cast<uint64_t>(value) : value;
    switch (format) {
        case Format::Hex: return fmt::format("{}${:0{}X}", sign, amount, amount > 0xFF ? 4 : 2);
        case Format::Clock: return fmt::format("{}{}:{:02}", sign, amount / 60, amount % 60);
        default: return std::to_string(value);
    }
}

}  // namespace ringside::scripts
