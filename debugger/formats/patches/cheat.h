// Cheat codes: Game Genie's six or eight letters, and raw `ADDR:VAL` or `ADDR?COMPARE:VAL` in hex.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "ringside/console.h"

namespace ringside::formats {

// One code, or several joined by any of `+-&/,;` or spaces. Throws Error on a malformed one.
std::vector<Cheat> parse_cheats(std::string_view codes);
// In the raw form.
std::string format_cheat(const Cheat& cheat);

}  // namespace ringside::formats
