// The columns by which every query names a script line.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "formats/columns.h"
#include "scripts/listing/listing.h"

namespace ringside::queries {

// tier, offset, address, length, op, text and reading. The profile must outlive them.
formats::Columns<scripts::Line> line_columns(const scripts::Profile& profile);
// None in RAM.
std::optional<uint32_t> rom_offset(scripts::Position position);
// None for a negative index, which is outside all scenes.
std::optional<std::string> scene_name(const scripts::Profile& profile, int64_t scene);

}  // namespace ringside::queries
