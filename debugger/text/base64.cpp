#include "text/base64.h"

namespace ringside {
namespace {

constexpr std::string_view kBase64Digits =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

}  // namespace

std::string to_base64(std::span<const uint8_t> bytes) {
    std::string text;
    uint32_t bits = 0;
    int count = 0;
    for (const uint8_t byte : bytes) {
        bits = bits << 8 | byte;
        for (count += 8; count >= 6; count -= 6) text += kBase64Digits[bits >> (count - 6) & 63];
    }
    if (count) text += kBase64Digits[bits << (6 - count) & 63];
    while (text.size() % 4) text += '=';
    return text;
}

std::vector<uint8_t> from_base64(std::string_view text) {
    std::vector<uint8_t> bytes;
    uint32_t bits = 0;
    int count = 0;
    for (const char digit : text.substr(0, text.find_first_not_of(kBase64Digits))) {
        bits = bits << 6 | kBase64Digits.find(digit);
        count += 6;
        if (count >= 8) bytes.push_back(bits >> (count -= 8));
    }
    return bytes;
}

}  // namespace ringside
