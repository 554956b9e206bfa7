// Edits of a ROM as a TOML file. Unlike a patch, it says what each byte was before, so that it can
// be checked against a rebuilt ROM and carried over to it.
#pragma once

#include <string>
#include <string_view>

#include "analysis/editing/rom_changes.h"

namespace ringside::game {

// Throws Error, with the file, line and column, if the text is damaged or too new.
analysis::RomChanges parse_edits(std::string_view text, std::string_view file);
std::string format_edits(const analysis::RomChanges& changes);

}  // namespace ringside::game
