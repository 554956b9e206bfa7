// A script's lines in colour, wrapped to the pane, with the current line and the latest random
// choice lit.
#pragma once

#include <imgui.h>

#include <optional>
#include <string>
#include <vector>

#include "listing/listing.h"
#include "trace/tracer.h"

namespace ringside::ui {

class App;
class ScriptLineAid;

class ListingView {
public:
    struct Subject {
        const Listing& listing;
        const Script& script;
        Position focus;  // scrolled into view whenever it changes
        std::optional<Position> current;
        bool is_running;
        std::optional<Fetch> choice;
    };

    explicit ListingView(App& app) : app_(app) {}

    void draw(const Subject& subject, float height);
    void scroll_again() { scrolled_to_.reset(); }

    std::optional<Position> selected;

private:
    struct Piece {
        const Token* token;
        int row;
        int column;
    };
    // A line as it is laid out, in rows and columns of characters.
    struct Block {
        const Line* line;
        std::vector<std::pair<std::string, ImU32>> headings{};
        std::vector<Piece> pieces{};
        int top = 0;  // the first row after the headings
        int rows = 1;
        int end_column = 0;
    };

    Block lay_out(const Line& line, int top, int columns) const;
    void scroll_to(const Block& block, float height);
    void draw_block(const Subject& subject, const Block& block, ImVec2 corner, float width);
    void draw_tokens(const Subject& subject, const Block& block, ImVec2 corner) const;
    void draw_notes(const Block& block, ImVec2 text_end, float right) const;
    void take_clicks(const Block& block, ImVec2 corner);
    void draw_menu(const Listing& listing);

    App& app_;
    std::vector<ScriptLineAid*> aids_;
    ImVec2 cell_;
    float address_width_ = 0;
    std::optional<Position> scrolled_to_;
    float scroll_ = 0;
    ImVec2 last_size_;
};

}  // namespace ringside::ui
