// Finds where a game keeps a number, by narrowing down the addresses that behave like it.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "expression/expression.h"
#include "ringside/console.h"

namespace ringside::machine {

class RamSearch {
public:
    struct Format {
        bool is_word = false;
        bool is_signed = false;
    };
    struct Candidate {
        uint16_t address;
        int32_t old_value;  // at the last narrowing
    };

    // Begins with all of the console's RAM, and the cart's that is switched in.
    RamSearch(const Console& console, Format format);

    const std::vector<Candidate>& candidates() const { return rounds_.back(); }
    int32_t value_at(const Console& console, uint16_t address) const;

    // Keeps those for which the expression is true; it may use `value`, `old` and `address`.
    // Throws Error, changing nothing, if it is wrong.
    void keep(const Console& console, std::string_view condition, const Names& names);
    bool can_undo() const { return rounds_.size() > 1; }
    void undo();

private:
    Format format_;
    std::vector<std::vector<Candidate>> rounds_;
};

}  // namespace ringside::machine
