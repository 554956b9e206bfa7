#include "text/text.h"

#include <fmt/core.h>

#include <algorithm>
#include <bit>

#include "ringside/error.h"

namespace ringside {
namespace {

char lower_letter(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }

// Bytes in the printable UTF-8 character that starts the text, or 0 if there is none.
size_t printable_length(std::string_view text) {
    const auto first = static_cast<uint8_t>(text.front());
    const size_t length = std::countl_one(first);
    if (length == 0) return first >= ' ' && first != 0x7F;
    if (length == 1 || length > 4 || length > text.size()) return 0;
    uint32_t code = first & (0x7F >> length);
    for (const char c : text.substr(1, length - 1)) {
        if ((c & 0xC0) != 0x80) return 0;
        code = code << 6 | (c & 0x3F);
    }
    constexpr uint32_t kLowest[] = {0, 0, 0xA0, 0x800, 0x10000};
    const bool is_surrogate = code >= 0xD800 && code < 0xE000;
    return code >= kLowest[length] && code <= 0x10FFFF && !is_surrogate ? length : 0;
}

}  // namespace

std::string_view without_bom(std::string_view text) {
    if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF")) {
        throw Error("the text is UTF-16; save it as UTF-8");
    }
    return text.starts_with("\xEF\xBB\xBF") ? text.substr(3) : text;
}

std::string_view trim(std::string_view text) {
    constexpr std::string_view kSpace = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(kSpace), text.size()));
    return text.substr(0, text.find_last_not_of(kSpace) + 1);
}

std::string lower_case(std::string_view text) {
    std::string lower(text);
    std::ranges::transform(lower, lower.begin(), lower_letter);
    return lower;
}

bool equal_ignoring_case(std::string_view a, std::string_view b) {
    return std::ranges::equal(a, b, {}, lower_letter, lower_letter);
}

std::string_view take_until(std::string_view& text, char separator) {
    const std::string_view taken = text.substr(0, text.find(separator));
    text.remove_prefix(std::min(taken.size() + 1, text.size()));
    return taken;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts(std::ranges::count(text, separator) + 1);
    for (std::string_view& part : parts) part = take_until(text, separator);
    return parts;
}

std::string in_quotes(std::string_view text) {
    constexpr size_t kLongest = 60;
    return fmt::format("\"{}{}\"", printable(text.substr(0, kLongest)),
                       text.size() > kLongest ? "..." : "");
}

std::string printable(std::string_view text) {
    std::string result;
    while (!text.empty()) {
        const size_t length = printable_length(text);
        result += length ? text.substr(0, length) : "?";
        text.remove_prefix(std::max<size_t>(length, 1));
    }
    return result;
}

std::optional<std::string_view> Lines::next() {
    if (rest_.empty()) return std::nullopt;
    size_t length = 0;
    while (length < rest_.size() && rest_[length] != '\n' && rest_[length] != '\r') ++length;
    const std::string_view line = rest_.substr(0, length);
    rest_.remove_prefix(length);
    if (!rest_.empty()) rest_.remove_prefix(rest_.starts_with("\r\n") ? 2 : 1);
    ++number_;
    return line;
}

}  // namespace ringside
