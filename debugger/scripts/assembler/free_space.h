// Where scripts that grow may go.
#pragma once

#include <vector>

#include "scripts/assembler/pieces.h"
#include "scripts/assembler/span_set.h"

namespace ringside::scripts::assembly {

// What the profile and the source declare, less all that is in use.
SpanSet find_free_space(const Listing& game, const SourceFile& source,
                        const std::vector<Piece>& pieces);

}  // namespace ringside::scripts::assembly
