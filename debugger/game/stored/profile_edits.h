// Corrections to the text of a profile, which keep its comments and layout. All throw Error.
// They do not check the result: fitting_profile() does.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "game/game.h"
#include "scripts/profile/profile.h"

namespace ringside::game {

// The keys of an opcode that say what it is called and how it is decoded.
struct OpcodeKeys {
    bool operator==(const OpcodeKeys&) const = default;

    std::string name{};                   // without what follows a dot
    std::vector<std::string> operands{};  // each as "name: type"
    std::optional<int64_t> length{};
    std::string flow{};  // empty leaves it to the operands
};

OpcodeKeys opcode_keys(std::string_view text, std::string_view tier, std::string_view mnemonic);
// A new name also goes to the opcode's other forms, such as `pause.short`, unless it has a dot.
std::string with_opcode_changed(std::string text, std::string_view tier, std::string_view mnemonic,
                                const OpcodeKeys& keys);
// The set is empty unless the tier has several.
std::string with_opcode_added(std::string text, std::string_view tier, uint8_t code,
                              const OpcodeKeys& keys, std::string_view set = {});
// Adds a draft's tiers, with the types and RAM copies that they need. The draft must count banks
// as the text does.
std::string with_drafted_tiers(std::string text, std::string_view draft);

// Puts the banks that a draft has seen in place of `banks_from_cart`, which only guesses.
std::string with_drafted_banks(std::string text, std::string_view draft);

// Of the built-in profile that fits the game; empty if none does.
std::string built_in_text_for(const Game& game);
// Throws Error if the text has a mistake, is for another cart, or cannot be listed.
scripts::ProfilePointer fitting_profile(std::string_view text, std::string_view file,
                                        const Game& game);

}  // namespace ringside::game
