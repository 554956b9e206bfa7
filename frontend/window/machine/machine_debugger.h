// What the machine and graphics panels share: labels, the code/data log, and ways to send the user
// from one panel to another.
#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string_view>

#include "debugger/machine.h"
#include "debugger/session.h"
#include "window/shell/panel.h"

namespace ringside::window {

class MachineDebugger : public Feature {
public:
    MachineDebugger(App& app, session::Workspace& stored);

    void update() override;
    bool take_file(const std::filesystem::path& path) override;

    // These bring the panel to the front, in the machine layout if this one has no place for it.
    void show(std::string_view panel);
    void show_code(const machine::Location& location);
    void show_memory(Cell cell);
    // The line that is selected in the code panel, or else the program counter's.
    machine::Location selected_line() const;

    // In place of all that came from files.
    void replace_symbols(std::shared_ptr<const formats::Symbols> symbols);

    session::Workspace& workspace;
    machine::Labels labels;
    std::unique_ptr<machine::CodeDataLog> log;  // null until the user begins one
    std::optional<machine::Location> selection;
    // For the panel to take.
    std::optional<machine::Location> wanted_code;
    std::optional<Cell> wanted_memory;
    // True if the source panel is showing, and has a line for that code.
    std::function<bool(const machine::Location&)> show_in_source;

private:
    void load_symbols(const std::filesystem::path& path);
    void publish_symbols();

    App& app_;
    session::Notes published_;  // the user's labels, as the session knows them
};

class MachinePanel : public Panel {
public:
    MachinePanel(App& app, MachineDebugger& debugger);

protected:
    const Console& console() const;
    const machine::Labels& labels() const { return debugger_.labels; }
    // Text that leads to the code there.
    void code_link(const machine::Location& location);
    // Pauses at a moment of history.
    void go_to_cycle(uint64_t cycle);
    void add_watch(const std::string& label, const std::string& expression);
    void draw_pause_button();
    // For two actions that take one step, backwards and forwards.
    void draw_step_buttons(const char* back, const char* forward, const char* label);
    // The entries of a menu that is open.
    void draw_variable_menu(const formats::Symbol& variable);

    App& app_;
    session::Session& session_;
    MachineDebugger& debugger_;
};

}  // namespace ringside::window
