#include "session/steps.h"

#include <fmt/core.h>

#include <utility>

#include "session/journal.h"

namespace ringside::session {

Trigger on_script(std::function<bool(const ScriptEvent&)> selects) {
    return {.on = Trigger::On::Script, .selects = std::move(selects)};
}

Trigger step_goal(const scripts::TraceState& now, Step step, size_t tier, size_t instance) {
    const int depth = now.thread(tier, instance).call_depth;
    return on_script([=](const ScriptEvent& event) {
        if (event.tier != tier || event.instance != instance) return false;
        if (step == Step::Over) return event.call_depth <= depth;
        return step == Step::Into || event.call_depth < depth || event.begins_script;
    });
}

Trigger line_goal(const scripts::Listing& listing, scripts::Position position) {
    const scripts::Line* line = listing.line_containing(position);
    if (line && (line->is_data || line->position != position)) {
        const scripts::Layout& layout = listing.profile().layout;
        throw Error(fmt::format("no instruction starts at {}: it is part of `{}` at {}",
                                layout.text(position), line->op(), layout.text(line->position)));
    }
    while (line && line->opcode && !line->opcode->is_traced) {
        position = line->end();
        line = listing.find(position);
    }
    return on_script([=](const ScriptEvent& event) { return event.position == position; });
}

}  // namespace ringside::session
