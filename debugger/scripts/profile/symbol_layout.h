// Works out how a cart arranges its banks from where the linker put its labels.
#pragma once

#include <optional>

#include "scripts/profile/layout.h"
#include "scripts/profile/loader.h"

namespace ringside::scripts {

// Nothing, if no symbol has a place in ROM.
std::optional<Layout> layout_of(const formats::ProfileSymbols& symbols);

}  // namespace ringside::scripts
