// The graphics layout: what the PPU draws with, the APU's channels, and the events of a frame.
#pragma once

#include <memory>

#include "window/shell/panel.h"

namespace ringside::window {

class MachineDebugger;
class Viewpoint;

std::unique_ptr<Panel> make_patterns_panel(App& app, MachineDebugger& debugger,
                                           Viewpoint& viewpoint);
std::unique_ptr<Panel> make_nametables_panel(App& app, MachineDebugger& debugger,
                                             Viewpoint& viewpoint);
std::unique_ptr<Panel> make_sprites_panel(App& app, MachineDebugger& debugger,
                                          Viewpoint& viewpoint);
std::unique_ptr<Panel> make_palettes_panel(App& app, MachineDebugger& debugger,
                                           Viewpoint& viewpoint);
std::unique_ptr<Panel> make_sound_panel(App& app, MachineDebugger& debugger);
std::unique_ptr<Panel> make_events_panel(App& app, MachineDebugger& debugger, Viewpoint& viewpoint);

}  // namespace ringside::window
