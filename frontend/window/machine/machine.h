// The machine layout: the 6502's code, registers and memory, for any game.
#pragma once

#include <memory>
#include <string_view>

#include "window/shell/panel.h"

namespace ringside::window {

class CheatList;
class Inspector;
class MachineDebugger;
class ScriptEditor;

inline constexpr std::string_view kCodeName = "6502 code";
inline constexpr std::string_view kMemoryName = "Memory";

std::unique_ptr<Feature> make_cpu_actions(App& app, MachineDebugger& debugger);
std::unique_ptr<Feature> make_script_links(App& app, Inspector& inspector,
                                           MachineDebugger& debugger);

std::unique_ptr<Panel> make_code_panel(App& app, MachineDebugger& debugger);
std::unique_ptr<Panel> make_cpu_panel(App& app, MachineDebugger& debugger);
std::unique_ptr<Panel> make_memory_panel(App& app, MachineDebugger& debugger, ScriptEditor& editor,
                                         CheatList& cheats);
std::unique_ptr<Panel> make_ram_search_panel(App& app, MachineDebugger& debugger);
std::unique_ptr<Panel> make_cpu_trace_panel(App& app, MachineDebugger& debugger);
std::unique_ptr<Panel> make_code_data_panel(App& app, MachineDebugger& debugger);

}  // namespace ringside::window
