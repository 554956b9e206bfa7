// Finding the scripts of a game that has no profile, or those that its profile lacks.
#pragma once

#include <memory>
#include <string_view>

#include "window/shell/panel.h"

namespace ringside::window {

class ProfileFile;

inline constexpr std::string_view kFindScriptsName = "Find scripts";
inline constexpr std::string_view kFindScriptsAction = "Tools/Find scripts";

std::unique_ptr<Panel> make_find_scripts_panel(App& app, ProfileFile& file);

}  // namespace ringside::window
