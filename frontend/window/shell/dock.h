// Where the panels are: the chosen layout's tiles with their tabs and draggable dividers, and the
// panels that are open as windows of their own.
#pragma once

#include <imgui.h>

#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "window/shell/layouts.h"
#include "window/shell/messages.h"
#include "window/shell/panel.h"

namespace ringside::window {

class Dock {
public:
    struct OpenPanel {
        PanelEntry entry;
        Panel* panel;
    };

    explicit Dock(Messages& messages) : messages_(messages) {}

    const std::vector<Layout>& layouts() const { return layouts_; }
    std::string_view layout() const { return layouts_[current_].name; }
    void choose_layout(std::string_view name);
    // Brings a panel's tab to the front or, if this layout has none for it, opens it as a window.
    void show(std::string_view panel);
    // As show(), but closes the panel's window if that is open.
    void toggle_window(std::string_view panel);
    // Whether it was drawn in the last picture.
    bool is_showing(std::string_view panel) const { return showing_.contains(panel); }
    void reset_arrangement();

    // The layout, dividers, front tabs and open windows as one line of text, for a workspace.
    std::string arrangement() const;
    // Call it once the panels are there. Ignores what it does not know.
    void restore_arrangement(std::string_view line);

    void draw(ImVec2 corner, ImVec2 size);

    std::vector<OpenPanel> panels;

private:
    std::vector<const OpenPanel*> tabs_of(Tile tile) const;
    bool is_empty(const Area& area) const;
    void draw_area(Area& area, bool is_row, ImVec2 corner, ImVec2 size);
    void draw_tile(Tile tile, ImVec2 corner, ImVec2 size);
    const OpenPanel& draw_tabs(Tile tile);
    void draw_tab_menu(Tile tile, const OpenPanel& tab);
    void draw_floating();
    void draw_panel(const OpenPanel& open);

    Messages& messages_;
    std::vector<Layout> layouts_ = ready_layouts();
    size_t current_ = 0;
    std::map<Tile, std::string> front_;
    std::optional<Tile> enlarged_;
    std::set<std::string, std::less<>> floating_;
    std::set<std::string_view> showing_;
    std::string to_raise_;
};

}  // namespace ringside::window
