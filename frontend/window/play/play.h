// Daily play: the game's picture, and the menus for opening, running, saving and recording it.
#pragma once

#include <memory>

#include "window/shell/panel.h"

namespace ringside::ui {

std::unique_ptr<Feature> make_opening(App& app);
std::unique_ptr<Feature> make_transport(App& app);

std::unique_ptr<Panel> make_game_panel(App& app);

}  // namespace ringside::ui
