// Changes to a profile's TOML that leave the rest of its text as the user wrote it. The TOML
// library says where each value lies, but would drop comments and layout if it wrote them back.
//
// A path is one for toml::table::at_path(), such as `tier[1].op`. Values are given as TOML text.
#pragma once

#include <toml++/toml.h>

#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace ringside::game {

using TomlKeys = std::vector<std::pair<std::string, std::string>>;

// These throw Error if the text is not TOML.
toml::table parse_toml(std::string_view text);
// The table must have a key with a value already. An empty value removes the key.
std::string with_key(std::string text, std::string_view table, std::string_view key,
                     std::string_view value);
// Puts a table first in a list, in the form that its others have. The list may be absent.
std::string with_table_in_list(std::string text, std::string_view table, std::string_view list,
                               const TomlKeys& keys);
// Adds lines at the end, with the line ending that the text has.
std::string with_lines(std::string text, std::string_view lines);

std::string toml_of(const toml::node& value);

}  // namespace ringside::game
