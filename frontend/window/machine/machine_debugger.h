// What the machine and graphics panels share: labels, the code/data log, and ways to send the user
// from one panel to another.
#pragma once

#include <filesystem>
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

    // These bring the panel to the front, in the machine layout if it is not showing.
    void show(std::string_view panel);
    void show_code(const machine::Location& location);
    void show_memory(Cell cell);
    // The line that is selected in the code panel, or else the program counter's.
    machine::Location selected_line() const;

    session::Workspace& workspace;
    machine::Labels labels;
    std::unique_ptr<machine::CodeDataLog> log;  // null until the user begins one
    std::optional<machine::Location> selection;
    // For the panel to take.
    std::optional<machine::Location> wanted_code;
    std::optional<Cell> wanted_memory;

private:
    void load_symbols(const std::vector<std::filesystem::path>& paths);
    void add_symbols(const formats::Symbols& loaded, const std::vector<std::string>& warnings);
    void publish_symbols();

    App& app_;
    std::vector<formats::Symbol> from_files_;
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

    App& app_;
    session::Session& session_;
    MachineDebugger& debugger_;
};

}  // namespace ringside::window
