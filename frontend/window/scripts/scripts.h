// The panels that show a profile's scripts and the state of play.
#pragma once

#include <memory>
#include <string_view>

#include "window/shell/panel.h"

namespace ringside::ui {

inline constexpr std::string_view kScriptPanesName = "Script panes";

std::unique_ptr<Panel> make_script_panes(App& app);
std::unique_ptr<Panel> make_fight_panel(App& app);

}  // namespace ringside::ui
