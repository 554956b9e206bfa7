// The script panes: one for each running copy of a tier, side by side, following execution.
#pragma once

#include <imgui.h>

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "scripts/listing/listing.h"
#include "window/shell/panel.h"

namespace ringside::ui {

class ScriptPane;

// A feature or panel that also derives from this takes part in every line of every pane.
// The line is valid during the call only.
class ScriptLineAid {
public:
    virtual ~ScriptLineAid() = default;

    // Draws in the square margin to the left of the address.
    virtual void draw_margin(const Line& /*line*/, ImVec2 /*min*/, ImVec2 /*max*/) {}
    virtual void on_margin_click(const Line& /*line*/) {}
    virtual void on_double_click(const Line& /*line*/) {}
    // Adds entries to the line's right-click menu.
    virtual void draw_line_menu(const Line& /*line*/) {}
    // A few characters for the right edge, such as a hit count.
    virtual std::string note(const Line& /*line*/) { return {}; }
    // Rows of their own above the line: a name for it, and a remark.
    virtual std::string label(const Line& /*line*/) { return {}; }
    virtual std::string comment(const Line& /*line*/) { return {}; }
    // More for the line's tooltip.
    virtual std::string details(const Line& /*line*/) { return {}; }
    // To replace the line's text with a widget, draw it at the cursor and return true.
    virtual bool draw_instead(const Line& /*line*/) { return false; }
};

class ScriptPanes : public Panel {
public:
    explicit ScriptPanes(App& app);
    ~ScriptPanes() override;

    void update() override;
    void draw() override;

    // Selects a line and scrolls its pane to it, until the game next steps or resumes.
    void reveal(Position position);
    // The pane that was last clicked: what "step" means.
    void activate(size_t tier, size_t instance);
    size_t active_tier() const;
    size_t active_instance() const;
    // That pane's selected line, or else its current one.
    std::optional<Position> selection() const;

private:
    // Makes the panes anew if the profile has been reloaded.
    void match_profile();

    App& app_;
    ProfilePointer profile_;
    std::vector<ScriptPane> panes_;
    size_t active_ = 0;
};

}  // namespace ringside::ui
