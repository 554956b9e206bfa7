// The panels that search the future.
#pragma once

#include <memory>

#include "window/shell/panel.h"

namespace ringside::window {

class ScriptPanes;

inline constexpr const char* kWindowsPanelName = "Frame windows";
inline constexpr const char* kFrameDataPanelName = "Frame data";
inline constexpr const char* kManipulationPanelName = "Manipulation";
inline constexpr const char* kOddsPanelName = "Odds";

// These two need the profile's [combat].
std::unique_ptr<Panel> make_windows_panel(App& app);
std::unique_ptr<Panel> make_frame_data_panel(App& app);
std::unique_ptr<Panel> make_manipulation_panel(App& app);
std::unique_ptr<Panel> make_odds_panel(App& app, ScriptPanes& panes);
// Notes beside each random instruction what it will pick.
std::unique_ptr<Feature> make_coming_picks(App& app, ScriptPanes& panes);

}  // namespace ringside::window
