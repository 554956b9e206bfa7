// Assembles script source over a ROM (docs/editing-scripts.md).
//
// Each section of the source replaces some bytes. Whatever else the listing knows is kept, and is
// linked again: if a script changes size, the branches and pointers around it follow, and one that
// no longer fits is copied to free space.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "ringside/error.h"
#include "scripts/listing/listing.h"
#include "scripts/profile/loader.h"

namespace ringside::scripts {

class SourceError : public Error {
public:
    explicit SourceError(Problem found) : Error(found.text()), problem(std::move(found)) {}

    Problem problem;
};

struct Assembly {
    struct Move {
        std::string name;  // of the script that grew
        Position from{};
        Position to{};
        uint32_t size = 0;
    };

    std::shared_ptr<const Rom> rom;
    std::vector<Move> moves;
    // Lines have new addresses, so a console that is part of the way through them would go astray.
    bool has_shifted_lines = false;
};

// `game` must list every scene, so that every pointer is known. Throws SourceError.
Assembly assemble(const Listing& game, std::string_view source, std::string_view file);
// Puts one line of source in place of a listed line; empty text deletes it. Throws SourceError,
// whose column is in `text`.
Assembly assemble_line(const Listing& game, const Line& line, std::string_view text);

// The file that `original` was read from, with the PRG of `edited`.
std::vector<uint8_t> edited_image(std::span<const uint8_t> image, const Rom& original,
                                  const Rom& edited);

}  // namespace ringside::scripts
