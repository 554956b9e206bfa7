// Changing a game's scripts and profile while it runs.
#pragma once

#include <memory>
#include <string_view>

#include "window/shell/panel.h"

namespace ringside::window {

class Inspector;
class PaneRequests;
class ProfileFile;
class ScriptEditor;
class ScriptPanes;

inline constexpr std::string_view kChangesName = "Changes";

std::unique_ptr<Feature> make_line_editor(App& app, ScriptPanes& panes, ScriptEditor& editor);
std::unique_ptr<Feature> make_earlier_edits(App& app, ScriptEditor& editor);
std::unique_ptr<Feature> make_opcode_editor(App& app, Inspector& inspector, ProfileFile& file,
                                            PaneRequests& pane_requests);

std::unique_ptr<Panel> make_changes_panel(App& app, ScriptEditor& editor,
                                          PaneRequests& pane_requests);

}  // namespace ringside::window
