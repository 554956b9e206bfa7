// One script pane: a heading with the thread's timer, loop counter and lock, the listing of its
// script, and the current line in plain English.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "debugger/scripts.h"
#include "window/scripts/listing_view.h"

namespace ringside::window {

class App;

class ScriptPane {
public:
    ScriptPane(App& app, ScriptPanes& panes, size_t tier, size_t instance);

    size_t tier() const { return tier_; }
    size_t instance() const { return instance_; }
    std::string title() const;
    std::optional<scripts::Position> selection() const;

    // Call once a picture, drawn or not.
    void follow_if_moved();
    void draw(bool is_active);
    // Shows this line in place of the running one.
    void visit(scripts::Position position);

    bool is_shown;

private:
    const scripts::Thread& thread() const;
    scripts::ThreadStatus status() const;
    const scripts::Listing& listing() const;
    void draw_heading(const scripts::ThreadStatus& now, bool is_active) const;
    void draw_script_picker(const scripts::Script* script);
    void draw_reading(const scripts::Script& script) const;
    void tell_probe(const scripts::ThreadStatus& now) const;

    App& app_;
    size_t tier_;
    size_t instance_;
    ListingView view_;
    std::optional<scripts::Position> visited_;
    uint64_t last_cycle_ = 0;
    bool was_running_ = false;
};

}  // namespace ringside::window
