// Finds a routine in a ROM by some of its bytes, and learns the addresses that it uses.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "formats/symbols/profile_symbols.h"

namespace ringside::scripts {

class CodePattern {
public:
    // As docs/profiles.md describes it: "fetch: B1 [pointer] ?? ...8 4C {fetch}". Throws Error.
    explicit CodePattern(std::string_view text);

    // Its names, with the values that they have where nothing was found.
    formats::ProfileSymbols blanks() const;
    // Its names at the first place that fits, and at up to 15 further copies of that code which
    // capture the same variables. Those in `known` must have the same values there.
    // Throws Error if the search would take long.
    std::vector<formats::ProfileSymbols> find(std::span<const uint8_t> prg,
                                              const formats::ProfileSymbols& known) const;

private:
    struct Item {
        enum class Kind : uint8_t { Byte, Any, Gap, Label, Low, High };

        Kind kind = Kind::Any;
        size_t value = 0;  // the byte, the gap's greatest size, or an index in `names_`
    };
    class Search;

    void add(std::string_view word);
    size_t index_of(std::string_view name);

    std::vector<Item> items_;
    std::vector<std::string> names_;
};

}  // namespace ringside::scripts
