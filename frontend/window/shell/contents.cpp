// Every feature and panel of the window. Features are made first, then panels, each in the order
// below, which is also the order of their menu entries and tabs.
#include "window/editing/editing.h"
#include "window/graphics/graphics.h"
#include "window/inspect/inspect.h"
#include "window/machine/machine.h"
#include "window/play/play.h"
#include "window/scripts/scripts.h"
#include "window/shell/panel.h"
#include "window/what_if/what_if.h"

namespace ringside::window {

// clang-format off
const std::vector<FeatureEntry>& feature_table() {
    static const std::vector<FeatureEntry> table{
        {make_opening, Needs::Nothing},
        {make_transport, Needs::Nothing},
        {make_region_menu, Needs::Nothing},
        {make_scene_menu, Needs::Profile},
        {make_battery, Needs::Nothing},
        {make_movies, Needs::Nothing},
        {make_captures, Needs::Nothing},
        {make_line_editor, Needs::Profile},
        {make_script_editor, Needs::Nothing},
        {make_earlier_edits, Needs::Nothing},
        {make_profile_reloader, Needs::Profile},
        {make_coming_picks, Needs::Profile},
        {make_workspace_file, Needs::Nothing},
        {make_breakpoint_actions, Needs::Nothing},
        {make_inspector, Needs::Profile},
        {make_machine_debugger, Needs::Nothing},
        {make_viewpoint, Needs::Nothing},
        {make_cpu_actions, Needs::Nothing},
        {make_script_links, Needs::Profile},
        {make_script_stepping, Needs::Profile},
        {make_line_notes, Needs::Profile},
    };
    return table;
}

const std::vector<PanelEntry>& panel_table() {
    using enum Tile;
    static const std::vector<PanelEntry> table{
        {"Game", make_game_panel, Needs::Nothing, {Game}},
        {kScriptPanesName, make_script_panes, Needs::Profile, {ScriptsListings}},
        {"No profile", make_no_profile_panel, Needs::NoProfile, {ScriptsListings}},
        {"Fight", make_fight_panel, Needs::Profile, {ScriptsState}},
        {kWindowsPanelName, make_windows_panel, Needs::Profile, {WhatIfMain}},
        {kFrameDataPanelName, make_frame_data_panel, Needs::Profile, {WhatIfMain}},
        {kManipulationPanelName, make_manipulation_panel, Needs::Nothing, {WhatIfMain}},
        {kOddsPanelName, make_odds_panel, Needs::Profile, {WhatIfSide}},
        {kWhyName, make_why_panel, Needs::Profile, {ScriptsState}},
        {"Patches", make_patches_panel, Needs::Profile, {ScriptsTools}},
        {"Table", make_table_panel, Needs::Profile, {ScriptsTools}},
        {"Requests", make_requests_panel, Needs::Profile, {ScriptsTools}},
        {kCodeName, make_code_panel, Needs::Nothing, {MachineCode}},
        {"CPU", make_cpu_panel, Needs::Nothing, {MachineState}},
        {kMemoryName, make_memory_panel, Needs::Nothing, {MachineMemory}},
        {"RAM search", make_ram_search_panel, Needs::Nothing, {MachineMemory}},
        {"Trace log", make_cpu_trace_panel, Needs::Nothing, {MachineMemory}},
        {"Code and data", make_code_data_panel, Needs::Nothing, {MachineMemory}},
        {kBreakpointsName, make_breakpoints_panel, Needs::Nothing, {ScriptsTools, MachineMemory}},
        {kReferencesName, make_references_panel, Needs::Profile, {ScriptsTools}},
        {kGraphName, make_graph_panel, Needs::Profile, {ScriptsTools}},
        {"Coverage", make_coverage_panel, Needs::Profile, {ScriptsTools}},
        {kMetersName, make_meters_panel, Needs::Nothing, {ScriptsState, MachineState}},
        {"Timeline", make_timeline_panel, Needs::Profile, {ScriptsTimeline, WhatIfTimeline}},
        {"Palettes", make_palettes_panel, Needs::Nothing, {GraphicsSide}},
        {"Sound", make_sound_panel, Needs::Nothing, {GraphicsSide}},
        {"Patterns", make_patterns_panel, Needs::Nothing, {GraphicsLeft}},
        {"Sprites", make_sprites_panel, Needs::Nothing, {GraphicsLeft}},
        {"Nametables", make_nametables_panel, Needs::Nothing, {GraphicsRight}},
        {"Events", make_events_panel, Needs::Nothing, {GraphicsRight}},
        {kChangesName, make_changes_panel, Needs::Nothing, {}},
        {kStateSlotsName, make_state_slots, Needs::Nothing, {}},
        {kCheatsName, make_cheats_panel, Needs::Nothing, {}},
        {kControlsName, make_controls_panel, Needs::Nothing, {}},
        {kSettingsName, make_settings_panel, Needs::Nothing, {}},
    };
    return table;
}

// clang-format on

}  // namespace ringside::window
