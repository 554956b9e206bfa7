// Finds script lines: those that use a field or lead to a script, and those that have some words.
#pragma once

#include <string>
#include <tuple>
#include <vector>

#include "window/inspect/inspector.h"
#include "window/scripts/script_panes.h"

namespace ringside::window {

class ReferencesPanel : public InspectorPanel, public ScriptLineAid {
public:
    ReferencesPanel(App& app, Inspector& inspector);

    void draw() override;
    void draw_line_menu(const scripts::Line& line) override;
    // Comes to the front with the answer.
    void ask(std::string subject);

private:
    struct Row {
        std::string_view verb;
        scripts::Position position;
        size_t tier;
        std::string script;
        std::string text;
        std::string reading;
    };

    void ask_what_starts(const scripts::Line& line);
    void look_up(const scripts::Listing& listing);
    void draw_row(const Row& row);

    std::string typed_;
    bool in_all_scenes_ = false;
    bool wants_focus_ = false;
    std::tuple<std::string, std::optional<size_t>, const Rom*, size_t> source_;  // of the rows
    std::vector<Row> rows_;
};

}  // namespace ringside::window
