// History, for discovery to watch. It holds copies of its own, and so can run on any thread.
#pragma once

#include "debugger/discovery.h"
#include "debugger/session.h"

namespace ringside::window {

// The current branch, from its root to its end.
discovery::Playback playback_of_branch(const session::History& past);

}  // namespace ringside::window
