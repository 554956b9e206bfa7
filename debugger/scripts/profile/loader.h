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

// Throws Error with the file, line and column of the first mistake.
ProfilePointer parse_profile(std::string_view text, std::string_view file,
                             const formats::ProfileSymbols& symbols = {});
// Every mistake, in order of line.
std::vector<Problem> check_profile(std::string_view text, std::string_view file,
                                   const formats::ProfileSymbols& symbols = {});

// One of the profiles in debugger/profiles. Throws Error if there is none of that name.
ProfilePointer built_in_profile(std::string_view name, const formats::ProfileSymbols& symbols = {});

struct Recognition {
    ProfilePointer profile;  // null if none fits
    // For the user. With a profile: how a changed cart was recognised. Without: why a cart that
    // looks like a known game cannot be decoded. Often empty.
    std::string note;
};

// Tries the built-in profiles: by checksum, or else by the code at their hooks.
Recognition recognise(const Rom& rom, const formats::ProfileSymbols& symbols = {});
// Why the profile cannot describe this cart, if it cannot.
std::optional<std::string> mismatch(const Profile& profile, const Rom& rom);
// What the tier's `signature` is in this cart.
std::optional<uint32_t> hook_signature(const Tier& tier, const Rom& rom);

}  // namespace ringside::scripts
