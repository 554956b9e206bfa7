#include "scripts/profile/plain_toml.h"

#include <algorithm>
#include <cctype>

#include "text/numbers.h"
#include "text/text.h"

namespace ringside::scripts {
namespace {

bool is_word_character(uint8_t c) { return std::isalnum(c) || c == '_' || c == '$'; }

size_t string_size(std::string_view text) {
    const bool is_long = text.starts_with(std::string(3, text[0]));
    const std::string_view quote = text.substr(0, is_long ? 3 : 1);
    for (size_t i = quote.size(); i < text.size(); ++i) {
        if (text[0] == '"' && text[i] == '\\') {
            ++i;
        } else if (text.substr(i).starts_with(quote)) {
            return is_long ? text.find_first_not_of(text[0], i) : i + 1;
        }
    }
    return text.size();
}

// Of the string, comment, word or single character that the text starts with.
size_t token_size(std::string_view text) {
    if (text[0] == '"' || text[0] == '\'') return string_size(text);
    if (text[0] == '#') return text.find('\n');
    const auto* end = std::find_if_not(text.begin(), text.end(), is_word_character);
    return std::max<size_t>(end - text.begin(), 1);
}

}  // namespace

std::string plain_toml(std::string_view text) {
    std::string result;
    result.reserve(text.size());
    while (!text.empty()) {
        const std::string_view token = text.substr(0, token_size(text));
        text.remove_prefix(token.size());
        if ((token.starts_with('$') || token.starts_with("0X")) && parse_hex(token)) {
            if (token[0] == '$' && result.ends_with(' ')) result.pop_back();
            result.append("0x").append(token.substr(token[0] == '$' ? 1 : 2));
        } else if (equal_ignoring_case(token, "true") || equal_ignoring_case(token, "false")) {
            result += lower_case(token);
        } else {
            result += token;
        }
    }
    return result;
}

}  // namespace ringside::scripts
