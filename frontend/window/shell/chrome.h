// What surrounds the panels: the menu bar with the layout switch, and the status bar.
#pragma once

namespace ringside::window {

class App;

// Draws the whole window, the dock included.
void draw_chrome(App& app);
// The last entries of the menus: Quit, the layouts and the panels.
void add_shell_actions(App& app);

}  // namespace ringside::window
