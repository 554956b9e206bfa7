// The small pieces of a line of source. These throw Mistake.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace ringside::scripts::assembly {

// These two keep their place in the source even when nothing is left.
std::string_view stripped(std::string_view text);
std::string_view without_comment(std::string_view line);

// Removes a leading name or directive, and returns it.
std::string_view take_word(std::string_view& text);
// Splits at the commas that are outside quotes and brackets.
std::vector<std::string_view> split_arguments(std::string_view text);

inline bool is_quoted(std::string_view argument) { return argument.starts_with('"'); }
// Reads what quoted_text() writes.
std::string unquoted(std::string_view argument);

}  // namespace ringside::scripts::assembly
