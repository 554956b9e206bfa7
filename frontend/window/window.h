// The window: the game, the debugger's panels and their menus.
#pragma once

#include "game/launch.h"

namespace ringside {

// Whether a window that is opened would be seen.
bool has_display();
// Returns the exit status once the user quits. Throws Error if no window can be opened.
int run_window(Launch launch);

}  // namespace ringside
