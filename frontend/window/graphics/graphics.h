// The graphics layout: what the PPU draws with, the APU's channels, and the events of a frame.
#pragma once

#include <memory>

#include "window/shell/panel.h"

namespace ringside::window {

std::unique_ptr<Feature> make_viewpoint(App& app);

std::unique_ptr<Panel> make_patterns_panel(App& app);
std::unique_ptr<Panel> make_nametables_panel(App& app);
std::unique_ptr<Panel> make_sprites_panel(App& app);
std::unique_ptr<Panel> make_palettes_panel(App& app);
std::unique_ptr<Panel> make_sound_panel(App& app);
std::unique_ptr<Panel> make_events_panel(App& app);

}  // namespace ringside::window
