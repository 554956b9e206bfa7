// Goals for Session::go() that step through scripts. Each serves both directions.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>

#include "scripts/listing/listing.h"
#include "scripts/trace/tracer.h"
#include "session/trigger.h"

namespace ringside::session {

enum class Step : uint8_t {
    Into,  // the nearest instruction
    Over,  // the nearest that is not inside a call made from here
    Out,   // the nearest in the caller; from the top level, the start of a script
};

Trigger on_script(std::function<bool(const ScriptEvent&)> selects);
Trigger step_goal(const scripts::TraceState& now, Step step, size_t tier, size_t instance = 0);
// A line that the interpreter's hook never sees, such as a wait, stands for the one after it.
// Throws Error if the position is in the middle of an instruction, or is data.
Trigger line_goal(const scripts::Listing& listing, scripts::Position position);

}  // namespace ringside::session
