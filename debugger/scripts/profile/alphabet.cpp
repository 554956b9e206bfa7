#include "scripts/profile/alphabet.h"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

namespace ringside::scripts {

const Alphabet& Alphabet::or_ascii(const Alphabet* alphabet) {
    static const Alphabet ascii = [] {
        Alphabet made;
        for (size_t byte = ' '; byte <= '~'; ++byte) made.meanings[byte] = static_cast<char>(byte);
        return made;
    }();
    return alphabet ? *alphabet : ascii;
}

std::optional<uint8_t> Alphabet::first_byte(std::string_view text) const {
    std::optional<uint8_t> best;
    size_t longest = 0;
    for (size_t byte = 0; byte < meanings.size(); ++byte) {
        if (meanings[byte].size() <= longest || !text.starts_with(meanings[byte])) continue;
        best = static_cast<uint8_t>(byte);
        longest = meanings[byte].size();
    }
    return best;
}

std::string Alphabet::quoted(std::string_view bytes, bool is_exact) const {
    // From the end, because the letters that follow a byte decide whether it reads back.
    const bool may_differ = is_exact && this != &or_ascii(nullptr);
    std::vector<bool> is_escaped(bytes.size());
    std::string ahead;
    for (size_t i = bytes.size(); i-- > 0;) {
        const auto byte = static_cast<uint8_t>(bytes[i]);
        ahead = meanings[byte] + ahead.substr(0, kLongestWord);
        is_escaped[i] = meanings[byte].empty() || (may_differ && first_byte(ahead) != byte);
        if (is_escaped[i]) ahead.clear();
    }
    std::string text = "\"";
    for (size_t i = 0; i < bytes.size(); ++i) {
        const auto byte = static_cast<uint8_t>(bytes[i]);
        if (is_escaped[i]) {
            text += fmt::format("\\x{:02X}", byte);
            continue;
        }
        for (const char letter : meanings[byte]) {
            if (letter == '"' || letter == '\\') text += '\\';
            text += letter;
        }
    }
    return text + '"';
}

}  // namespace ringside::scripts
