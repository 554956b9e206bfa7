// What the readers of the movie formats share.
#pragma once

#include <fmt/core.h>

#include <string_view>

#include "ringside/error.h"
#include "text/text.h"

namespace ringside::formats {

// Calls `read` with each line that is not blank, until it returns false. An Error that it throws
// gains the line's number.
template <typename Read>
void for_each_movie_line(Lines& lines, Read&& read) {
    while (const auto line = lines.next()) {
        try {
            if (!trim(*line).empty() && !read(trim(*line))) return;
        } catch (const Error& error) {
            throw Error(fmt::format("line {}: {}", lines.number(), error.what()));
        }
    }
}

inline bool is_pressed(char column) { return column != '.' && column != ' '; }

[[noreturn]] inline void refuse_foreign_start(std::string_view what) {
    throw Error(fmt::format(
        "the movie starts from another emulator's {}; only movies from power-on can be played",
        what));
}

}  // namespace ringside::formats
