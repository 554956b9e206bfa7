// A game's own way of storing text: each byte stands for a letter, a whole word or nothing known.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace ringside::scripts {

class Alphabet {
public:
    static constexpr size_t kLongestWord = 64;

    // The given one, or else printable ASCII.
    static const Alphabet& or_ascii(const Alphabet* alphabet);

    // The byte for the longest letter or word that starts the text.
    std::optional<uint8_t> first_byte(std::string_view text) const;
    // In double quotes, with \", \\ and \xNN for a byte that stands for nothing.
    std::string to_read(std::string_view bytes) const { return quoted(bytes, false); }
    // The same, with \xNN also wherever first_byte() would give another byte back.
    std::string to_assemble(std::string_view bytes) const { return quoted(bytes, true); }

    std::array<std::string, 256> meanings;  // by byte

private:
    std::string quoted(std::string_view bytes, bool is_exact) const;
};

}  // namespace ringside::scripts
