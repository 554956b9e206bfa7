// Reads profiles, and finds the one that fits a cart.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/symbols/profile_symbols.h"
#include "ringside/rom.h"
#include "scripts/profile/profile.h"

namespace ringside::scripts {

struct Problem {
    std::string text() const;  // "file:line:column: message"

    std::string file;
    int line = 0;
    int column = 0;
    std::string message;
};

// Throws Error with the file, line and column of the first mistake. Without `rom`, a profile that
// finds its code or reads a dictionary there can be checked, but not used.
ProfilePointer parse_profile(std::string_view text, std::string_view file,
                             const formats::ProfileSymbols& symbols = {}, const Rom* rom = nullptr);
// Every mistake, in order of line.
std::vector<Problem> check_profile(std::string_view text, std::string_view file,
                                   const formats::ProfileSymbols& symbols = {},
                                   const Rom* rom = nullptr);

// One of the profiles in debugger/profiles. These throw Error if there is none of that name.
std::string_view built_in_profile_text(std::string_view name);
ProfilePointer built_in_profile(std::string_view name, const formats::ProfileSymbols& symbols = {},
                                const Rom* rom = nullptr);

struct Recognition {
    ProfilePointer profile;  // null if none fits
    // For the user. With a profile: how a changed cart was recognised. Without: why a cart that
    // looks like a known game cannot be decoded. Often empty.
    std::string note;
};

// Tries the built-in profiles: by checksum, by the code at their hooks, and then those of engines
// that any cart may have.
Recognition recognise(const Rom& rom, const formats::ProfileSymbols& symbols = {});
// Why the profile cannot describe this cart, if it cannot.
std::optional<std::string> mismatch(const Profile& profile, const Rom& rom);
// What the tier's `signature` is in this cart.
std::optional<uint32_t> hook_signature(const Tier& tier, const Rom& rom);

}  // namespace ringside::scripts
