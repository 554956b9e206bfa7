// Changing a game's scripts and profile while it runs.
#pragma once

#include <memory>
#include <string_view>

#include "window/shell/panel.h"

namespace ringside::window {

inline constexpr std::string_view kChangesName = "Changes";

std::unique_ptr<Feature> make_line_editor(App& app);
std::unique_ptr<Feature> make_script_editor(App& app);
std::unique_ptr<Feature> make_earlier_edits(App& app);
std::unique_ptr<Feature> make_profile_reloader(App& app);

std::unique_ptr<Panel> make_changes_panel(App& app);

}  // namespace ringside::window
