// Names opcodes for what they were found to do, or by their handlers' labels.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "discovery/opcodes/dispatch.h"
#include "formats/symbols/symbols.h"

namespace ringside::discovery {

// The label at the place or up to `reach` bytes before it, fit for a profile; else empty.
std::string label_near(const formats::Symbols* symbols, const Place& place, int reach = 0);

// No two handlers get the same name. `symbols` may be null.
void name_opcodes(std::vector<OpcodeFacts>& opcodes, const Dispatch& dispatch,
                  const formats::Symbols* symbols);

}  // namespace ringside::discovery
