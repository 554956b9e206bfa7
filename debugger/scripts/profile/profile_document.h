// What all the Sections of one profile share. Only their own two files include it.
#pragma once

#include <toml++/toml.h>

#include <map>
#include <string>
#include <unordered_set>
#include <vector>

#include "scripts/profile/loader.h"

namespace ringside::scripts {

struct ProfileDocument {
    std::vector<std::string> files;  // its own, then those that it extends
    const Rom* rom = nullptr;
    toml::table root;
    Names symbols;
    Names symbol_shifts;  // from a symbol's address to its PRG offset
    const formats::ProfileSymbols* linked_symbols = nullptr;
    std::map<std::string, std::vector<formats::ProfileSymbol>> copies;
    std::vector<Problem>* problems = nullptr;
    std::unordered_set<const void*> asked;      // values that a reader has taken
    std::unordered_set<const void*> abandoned;  // tables that a reader gave up on
};

}  // namespace ringside::scripts
