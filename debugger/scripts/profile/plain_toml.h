#pragma once

#include <string>
#include <string_view>

namespace ringside::scripts {

// TOML has only `0x1F`, `true` and `false`; people who work on the NES also type `$1F`, `0X1F` and
// `TRUE`. This respells those outside strings and comments, keeping lines and columns.
std::string plain_toml(std::string_view text);

}  // namespace ringside::scripts
