// RAM at power-on, as text: `00`, `ff`, `pattern` or `random:SEED`.
#pragma once

#include <string>
#include <string_view>

#include "ringside/console.h"

namespace ringside::formats {

// Throws Error on anything else.
RamFill parse_ram_fill(std::string_view text);
std::string ram_fill_text(const RamFill& fill);

}  // namespace ringside::formats
