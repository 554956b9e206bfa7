// What a user has added to one game while debugging it, and its form as a TOML file.
#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "scripts/profile/layout.h"
#include "session/breakpoints.h"

namespace ringside::session {

// An expression to show: as a number, or as a bar if it has a maximum.
struct Watch {
    std::string label{};
    std::string expression{};  // or `until EXPRESSION`, for the frames until that comes true
    std::string maximum{};
    bool is_plotted = false;
    bool is_over_game = false;

    bool operator==(const Watch&) const = default;
};

using Notes = std::map<scripts::Position, std::string>;

// Empty if there is none.
std::string note_at(const Notes& notes, scripts::Position position);

struct Workspace {
    static constexpr int kFormat = 1;
    static constexpr size_t kMaxFileSize = size_t{32} << 20;

    // Throws Error, with the file, line and column, if the text is damaged or too new.
    static Workspace parse(std::string_view text, std::string_view file);
    std::string text() const;

    bool operator==(const Workspace&) const = default;

    std::vector<Breakpoint> breakpoints;
    // On script lines, 6502 code and RAM alike.
    Notes labels;
    Notes comments;
    std::vector<Watch> watches;
    // The window's own notes, such as its layout. Keys that a release does not know are kept.
    std::map<std::string, std::string> view;
};

}  // namespace ringside::session
