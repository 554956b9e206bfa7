// What the script debugger's panels share: the ledger, and ways to go to what they list.
#pragma once

#include <imgui.h>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <initializer_list>
#include <optional>
#include <string_view>

#include "debugger/analysis.h"
#include "debugger/session.h"
#include "window/scripts/script_panes.h"
#include "window/shell/panel.h"

namespace ringside::window {

class Inspector : public Feature {
public:
    Inspector(App& app, const analysis::Ledger& ledger, ScriptPanes& panes,
              session::Workspace& workspace);

    const analysis::Ledger& ledger() const { return ledger_; }
    ScriptPanes& panes() { return panes_; }
    session::Workspace& workspace() { return workspace_; }
    // Puts the console at the moment of the act, and selects its line.
    void go_to(const analysis::Act& act);
    // Selects a line in the script panes.
    void reveal(scripts::Position position) { panes_.reveal(position); }
    // The line that is selected in the active script pane, or else its current one; may be null.
    const scripts::Line* selected_line() const;
    const scripts::Script* selected_script() const;
    // Adds a menu action that works on that line.
    void add_line_action(const char* path, const char* shortcut,
                         const std::function<void(const scripts::Line&)>& run);
    // Of the action at this path, for a right-click menu to show.
    const char* shortcut(std::string_view path) const;
    // Fills a table row's first two cells with the act's frame and clock; a click goes there.
    // Returns the colour for the rest of the row, which is dim for what is still to come.
    ImU32 begin_row(const analysis::Act& act, std::string_view probe_name);

private:
    App& app_;
    ScriptPanes& panes_;
    session::Workspace& workspace_;
    const analysis::Ledger& ledger_;
};

// A panel that reads the ledger.
class InspectorPanel : public Panel {
public:
    InspectorPanel(App& app, Inspector& inspector);

protected:
    const analysis::Ledger& ledger() const { return inspector_.ledger(); }
    const scripts::Profile& profile() const { return *session_.profile(); }

    App& app_;
    session::Session& session_;
    Inspector& inspector_;
};

ImU32 request_color(analysis::Request::State state);

struct Column {
    const char* name;
    float ems = 0;  // 0 shares what is left
};

// A scrolling table that draws only the rows in view. Each is drawn under its own ImGui id.
void draw_rows(const char* id, std::initializer_list<Column> columns, size_t count,
               const std::function<void(size_t)>& draw_row, std::optional<size_t> scroll_to = {});
void cell(std::string_view words, ImU32 ink);
void mono_cell(std::string_view words, ImU32 ink);
// No taller than a line of text.
bool small_checkbox(const char* label, bool& value);
// Makes the whole row clickable, and leaves the cursor in its first cell.
bool row_button(bool is_selected, std::string_view probe_name);

}  // namespace ringside::window
