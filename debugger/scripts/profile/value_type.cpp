#include "scripts/profile/value_type.h"

#include <fmt/format.h>

#include <algorithm>

namespace ringside::scripts {

std::optional<int64_t> ValueNames::value_called(std::string_view name) const {
    const auto as_word = [](std::string_view text) {
        std::string word = lower_case(text);
        std::ranges::replace(word, ' ', '_');
        return word;
    };
    const std::string wanted = as_word(name);
    for (const auto& [value, own] : *this) {
        if (own.size() == wanted.size() && as_word(own) == wanted) return value;
    }
    for (const auto& [value, about] : notes) {
        if (about.has_alias(wanted)) return value;
    }
    return std::nullopt;
}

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
        case Format::Hundredths:
            return fmt::format("{}{}:{:02}.{:02}", sign, amount / 6000, amount / 100 % 60,
                               amount % 100);
        default: return std::to_string(value);
    }
}

}  // namespace ringside::scripts
