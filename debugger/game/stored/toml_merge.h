// Joins two sets of changes to one TOML document.
#pragma once

#include <string>
#include <string_view>

namespace ringside::game {

// Keeps what either side has added, changed or removed since `base`, key by key and, in lists, item
// by item. Where both have changed one value, `mine` stands. All three must be valid TOML.
std::string merge_toml(std::string_view base, std::string_view mine, std::string_view theirs);

}  // namespace ringside::game
