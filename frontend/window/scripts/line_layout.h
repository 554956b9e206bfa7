// Where the words of a script line go, in rows and columns of characters.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "debugger/scripts.h"

namespace ringside::window {

struct LineLayout {
    struct Piece {
        const scripts::Token* token;
        std::string text;  // the token's, or the name that the scene gives its number
        int row;
        int column;
    };

    std::vector<Piece> pieces;
    int rows = 1;
    int end_column = 0;  // of the last row
};

// Wraps between operands. The layout points into the line.
LineLayout lay_out_line(const scripts::Listing& listing, const scripts::Line& line, int columns);
// Breaks at spaces, but not before a parenthesis, which belongs to the word before it.
std::vector<std::string> wrap_words(std::string_view text, int columns);

}  // namespace ringside::window
