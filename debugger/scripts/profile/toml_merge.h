#pragma once

#include <toml++/toml.h>

namespace ringside::scripts {

// Moves `more` into `base`. Tables merge, and so do the tables of two lists that have the same
// `name`; the list's other tables are appended. Any other value replaces the one in `base`.
void merge_toml(toml::table& base, toml::table& more);

}  // namespace ringside::scripts
