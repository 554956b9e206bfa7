// One script pane: a heading with the thread's timer, loop counter and lock, the listing of its
// script, and the current line in plain English.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "listing/listing.h"
#include "trace/tracer.h"
#include "window/scripts/listing_view.h"

namespace ringside::ui {

class App;

class ScriptPane {
public:
    ScriptPane(App& app, size_t tier, size_t instance);

    size_t tier() const { return tier_; }
    size_t instance() const { return instance_; }
    std::string title() const;
    std::optional<Position> selection() const;

    void draw(bool is_active);
    // Shows this line in place of the running one.
    void visit(Position position);

    bool is_shown;

private:
    ThreadStatus status() const;
    void follow_if_moved();
    void draw_heading(const Listing& listing, const Script* script, bool is_active);
    void draw_script_picker(const Listing& listing, const Script* script);
    void draw_counters(const ThreadStatus& now);

    App& app_;
    size_t tier_;
    size_t instance_;
    ListingView view_;
    std::optional<Position> visited_;
    uint64_t last_cycle_ = 0;
    bool was_running_ = false;
};

}  // namespace ringside::ui
