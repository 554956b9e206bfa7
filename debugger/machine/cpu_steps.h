// Goals for Session::go() that step through 6502 code. Each stops just before an instruction.
#pragma once

#include "session/session.h"
#include "session/steps.h"

namespace ringside {

// Over passes calls and interrupts. Out throws Error if no call is under way.
Trigger cpu_step_goal(const Session& session, Step step, Direction direction);
// The nearest instruction in another scanline.
Trigger scanline_goal(const Console& console);

}  // namespace ringside
