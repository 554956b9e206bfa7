#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>

namespace ringside::formats {

// A name from an assembler's symbol file, which a profile may use wherever it needs an address.
struct ProfileSymbol {
    int64_t value = 0;
    std::optional<uint32_t> prg_offset{};
};
using ProfileSymbols = std::map<std::string, ProfileSymbol>;

}  // namespace ringside::formats
