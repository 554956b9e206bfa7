// Asks for a watch's expression, name and maximum.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "expression/expression.h"
#include "session/workspace.h"

namespace ringside::ui {

class WatchDialog {
public:
    // The watch is to take this place in the list, which may be its end.
    void open(Watch watch, size_t index);
    // Changes the list once the user has given a watch that compiles.
    void draw(const Names& names, std::vector<Watch>& watches);

private:
    bool check(const Names& names);

    std::optional<Watch> watch_;
    size_t index_ = 0;
    std::string problem_;
    bool wants_focus_ = false;
};

}  // namespace ringside::ui
