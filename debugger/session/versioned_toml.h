// Reads a TOML file that Ringside wrote, which begins with the version of its format.
#pragma once

#include <fmt/core.h>

#include <functional>
#include <limits>
#include <string_view>
#include <vector>

#include "scripts/profile/section.h"

namespace ringside::session {

// Throws Error, with the file, line and column, if the text is damaged or too new. `kind` is a
// plural, such as "workspaces".
inline void read_versioned_toml(std::string_view text, std::string_view file, std::string_view kind,
                                int newest,
                                const std::function<void(const scripts::Section&)>& read) {
    const formats::ProfileSymbols no_symbols;
    std::vector<scripts::Problem> problems;
    if (const scripts::Section root = scripts::Section::open(text, file, no_symbols, problems)) {
        root.attempt([&] {
            if (root["format"].number(1, std::numeric_limits<int>::max()) > newest) {
                root["format"].fail(fmt::format(
                    "this release reads {} up to format {}; update Ringside", kind, newest));
            }
            read(root);
        });
    }
    if (!problems.empty()) throw Error(problems.front().text());
}

}  // namespace ringside::session
