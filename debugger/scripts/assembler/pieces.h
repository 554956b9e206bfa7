// The game's scripts as pieces to be placed: the source's sections, and the listed lines that no
// section replaces.
#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include "scripts/assembler/source_file.h"
#include "scripts/listing/listing.h"

namespace ringside::scripts::assembly {

struct Piece {
    bool is_resized() const { return size != old.size; }

    const SourceSection* section = nullptr;  // it is one or the other
    const Line* line = nullptr;
    Span old{};
    uint32_t size = 0;
    bool is_code = false;  // data, and bytes that are not listed, never move
    bool runs_on = false;  // into the piece that follows it
    // For a section: where each of the old lines that it still has now lies in it.
    std::map<Position, uint32_t> offsets{};
    Position placed{};
};

// In order of their old positions. Throws Mistake.
std::vector<Piece> cut_into_pieces(const Listing& game, const SourceFile& source);

}  // namespace ringside::scripts::assembly
