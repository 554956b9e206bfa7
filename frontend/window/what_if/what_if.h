// The panels that search the future.
#pragma once

#include <memory>

#include "window/shell/panel.h"

namespace ringside::window {

inline constexpr const char* kWindowsPanelName = "Frame windows";
inline constexpr const char* kFrameDataPanelName = "Frame data";
inline constexpr const char* kManipulationPanelName = "Manipulation";
inline constexpr const char* kOddsPanelName = "Odds";

std::unique_ptr<Panel> make_windows_panel(App& app);
std::unique_ptr<Panel> make_frame_data_panel(App& app);
std::unique_ptr<Panel> make_manipulation_panel(App& app);
std::unique_ptr<Panel> make_odds_panel(App& app);
// Notes beside each random instruction what it will pick.
std::unique_ptr<Feature> make_coming_picks(App& app);

}  // namespace ringside::window
