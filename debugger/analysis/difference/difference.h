// What a patch changes, in the game's own terms: script lines and fields, then the other bytes.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "scripts/listing/listing.h"

namespace ringside::analysis {

struct Difference {
    // With both, the line has changed; with one, it has been removed or added.
    struct LinePair {
        std::optional<scripts::Line> before;
        std::optional<scripts::Line> after;
    };

    struct Group {
        enum class Kind : uint8_t { Script, Field, Table };

        std::string heading(const scripts::Profile& game) const;

        Kind kind = Kind::Script;
        std::string name{};
        size_t tier = 0;
        std::optional<size_t> scene{};
        std::optional<scripts::Position> from{};  // a script that is new has none,
        std::optional<scripts::Position> to{};    // and one that is gone has none
        std::vector<LinePair> lines{};            // empty if it has only moved
    };

    struct Bytes {
        // "CHR $01230: 00 01 -> 02 03", shortened if it is long.
        std::string text() const;

        std::string area;  // header, trainer, PRG, CHR, or extra for what follows those
        std::string place;
        size_t file_offset = 0;
        std::vector<uint8_t> before;  // one is shorter if the area's size has changed
        std::vector<uint8_t> after;
    };

    bool is_empty() const { return groups.empty() && bytes.empty(); }

    scripts::ProfilePointer profile;  // which the lines point into
    std::vector<Group> groups;
    std::vector<Bytes> bytes;
};

struct Image {
    std::span<const uint8_t> file;
    std::shared_ptr<const Rom> rom;
};

// With no profile, or one that does not fit both, there are only bytes.
Difference compare_images(const scripts::ProfilePointer& profile, const Image& before,
                          const Image& after);

}  // namespace ringside::analysis
