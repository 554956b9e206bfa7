// [[find]]: code that may lie anywhere in a cart. What it captures serves as symbols, as do
// the [constants].
#include "ringside/rom.h"
#include "scripts/profile/code_pattern.h"
#include "scripts/profile/sections.h"

namespace ringside::scripts {
namespace {

constexpr size_t kMaxPatterns = 64;

// False if there are no places.
bool keep(const std::vector<formats::ProfileSymbols>& places, const Section& table,
          formats::ProfileSymbols& found) {
    for (const formats::ProfileSymbols& names : places) {
        for (const auto& [name, symbol] : names) {
            if (!found.emplace(name, symbol).second && symbol.prg_offset)
                table.add_copy(name, symbol);
        }
    }
    return !places.empty();
}

// Gives the number of the first of the table's patterns that fits, from 1, or else 0.
int64_t find_code(const Section& table, formats::ProfileSymbols& found,
                  formats::ProfileSymbols& blanks) {
    int64_t fitting = 0;
    for (int64_t number = 1; const Section& code : table["code"].required().items()) {
        try {
            const CodePattern pattern(code.text());
            blanks.merge(pattern.blanks());
            if (table.rom() && fitting == 0 &&
                keep(pattern.find(table.rom()->prg, found), table, found)) {
                fitting = number;
            }
        } catch (const Error& error) {
            code.fail(error.what());
        }
        ++number;
    }
    return fitting;
}

}  // namespace

void read_patterns(const Section& root, Profile& profile) {
    formats::ProfileSymbols found;
    formats::ProfileSymbols blanks;
    for (size_t count = 0; const Section& table : root.tables("find")) {
        count += table.tables("code").size();
        if (count > kMaxPatterns) table.fail("there may be 64 patterns at most");
        const std::string name = table["name"].name();
        const int64_t fitting = find_code(table, found, blanks);
        if (!table["optional"].flag_or(false) && root.rom() && fitting == 0) {
            table["code"].fail("this cart does not have the code of " + name);
        }
        root.define_symbol(name, {fitting});
        root.define_symbol("prg_size", {root.rom() ? std::ssize(root.rom()->prg) : 0});
    }
    found.merge(blanks);
    for (const auto& [name, symbol] : found) root.define_symbol(name, symbol);
    for (const Section& constant : root["constants"].members()) {
        if (!is_name(constant.key())) constant.fail("expected letters, digits and '_' in its name");
        root.define_symbol(constant.key(), {constant.number(INT32_MIN, INT32_MAX)});
    }
    // The profile's names start as the symbols, and fields may then hide them.
    profile.names = root.symbols();
}

bool applies(const Section& table) {
    const Section condition = table["only_if"];
    return !condition || condition.number(INT64_MIN, INT64_MAX) != 0;
}

}  // namespace ringside::scripts
