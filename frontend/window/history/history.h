// The branches of history: listing them, and saving them all as a session.
#pragma once

#include <memory>
#include <string_view>

#include "window/shell/panel.h"

namespace ringside::window {

class BranchChoice;

inline constexpr std::string_view kBranchesName = "Branches";

std::unique_ptr<Feature> make_session_files(App& app);
std::unique_ptr<Panel> make_branches_panel(App& app, BranchChoice& compared);

}  // namespace ringside::window
