// Text as people save and type it: byte-order marks, any line ending, either letter case.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace ringside {

inline std::string_view as_text(std::span<const uint8_t> bytes) {
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}
inline std::span<const uint8_t> bytes_of(std::string_view text) {
    return {reinterpret_cast<const uint8_t*>(text.data()), text.size()};
}

// Drops a UTF-8 byte-order mark. Throws Error if the mark says that the text is UTF-16.
std::string_view without_bom(std::string_view text);
std::string_view trim(std::string_view text);
std::string lower_case(std::string_view text);
bool equal_ignoring_case(std::string_view a, std::string_view b);

// Removes the text up to and including the first separator, and returns what came before it.
std::string_view take_until(std::string_view& text, char separator);
std::vector<std::string_view> split(std::string_view text, char separator);

// Users' text made fit for a one-line message: in quotes, shortened, without control characters.
std::string in_quotes(std::string_view text);
// The text with `?` for each control character and each byte that is not part of valid UTF-8.
std::string printable(std::string_view text);

// Hands out the lines of a file, without the byte-order mark and their LF, CRLF or CR.
class Lines {
public:
    explicit Lines(std::string_view text) : rest_(without_bom(text)) {}

    std::optional<std::string_view> next();
    // Of the line last returned, from 1.
    size_t number() const { return number_; }
    std::string_view rest() const { return rest_; }

private:
    std::string_view rest_;
    size_t number_ = 0;
};

}  // namespace ringside
