// What a profile says about a name, of a field, a label, an opcode or a value.
#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "text/text.h"

namespace ringside::scripts {

// How its meaning is known: by changing it in a running game, or only by reading the code.
enum class NameEvidence : uint8_t { Unstated, Observed, Read };

struct NameNotes {
    bool has_alias(std::string_view name) const {
        return std::ranges::any_of(aliases,
                                   [&](const auto& it) { return equal_ignoring_case(it, name); });
    }

    std::vector<std::string> aliases{};  // accepted wherever the name is, and never shown
    NameEvidence evidence = NameEvidence::Unstated;
};

}  // namespace ringside::scripts
