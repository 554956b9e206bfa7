// Asks for a watch's expression, name and maximum.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "debugger/session.h"
#include "debugger/text.h"

namespace ringside::window {

class WatchDialog {
public:
    // The watch is to take this place in the list, which may be its end.
    void open(session::Watch watch, size_t index);
    // Changes the list once the user has given a watch that compiles.
    void draw(const Names& names, std::vector<session::Watch>& watches);

private:
    bool check(const Names& names);

    std::optional<session::Watch> watch_;
    size_t index_ = 0;
    std::string problem_;
    bool wants_focus_ = false;
};

}  // namespace ringside::window
