// The script debugger: stepping, breakpoints, the timeline, and the panels that explain a run.
#pragma once

#include <memory>
#include <string_view>

#include "debugger/session.h"
#include "window/shell/panel.h"

namespace ringside::window {

class BranchChoice;
class Inspector;
class ReferencesPanel;

inline constexpr std::string_view kBreakpointsName = "Breakpoints";
inline constexpr std::string_view kReferencesName = "Find";
inline constexpr std::string_view kGraphName = "Graph";
inline constexpr std::string_view kWhyName = "Why";
inline constexpr std::string_view kTimelineName = "Timeline";
inline constexpr std::string_view kMetersName = "Meters";

std::unique_ptr<Feature> make_breakpoint_actions(App& app);
std::unique_ptr<Feature> make_script_stepping(App& app, Inspector& inspector);
std::unique_ptr<Feature> make_line_notes(App& app, Inspector& inspector);

std::unique_ptr<Panel> make_timeline_panel(App& app, Inspector& inspector, BranchChoice& compared);
std::unique_ptr<Panel> make_why_panel(App& app, Inspector& inspector);
std::unique_ptr<Panel> make_patches_panel(App& app, Inspector& inspector);
std::unique_ptr<Panel> make_table_panel(App& app, Inspector& inspector,
                                        ReferencesPanel& references);
std::unique_ptr<Panel> make_requests_panel(App& app, Inspector& inspector);
std::unique_ptr<Panel> make_breakpoints_panel(App& app);
std::unique_ptr<Panel> make_graph_panel(App& app, Inspector& inspector);
std::unique_ptr<Panel> make_coverage_panel(App& app, Inspector& inspector);
std::unique_ptr<Panel> make_meters_panel(App& app, session::Workspace& workspace);

}  // namespace ringside::window
