// FCEUX's .cht: a line for each cheat, `[S][C][:]address:value[:compare]:name`, in hex.
// S replaces reads, C says that a byte to compare follows, and the colon switches the cheat off.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "ringside/console.h"

namespace ringside::formats {

struct NamedCheat {
    Cheat cheat;
    std::string name;
    bool enabled = true;

    bool operator==(const NamedCheat&) const = default;
};

// These throw Error with the line of a mistake.
std::vector<NamedCheat> parse_cheat_file(std::string_view text);
std::vector<NamedCheat> read_cheat_file(const std::filesystem::path& path);

// Codes as parse_cheats() reads them, or the name of a .cht file, whose enabled cheats count.
std::vector<Cheat> cheats_of_option(std::string_view text);

}  // namespace ringside::formats
