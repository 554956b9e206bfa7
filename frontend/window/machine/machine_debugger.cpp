#include "window/machine/machine_debugger.h"

#include <fmt/core.h>

#include <algorithm>

#include "debugger/platform.h"
#include "window/inspect/inspect.h"
#include "window/machine/machine.h"
#include "window/shell/app.h"
#include "window/widgets/widgets.h"

namespace ringside::window {
namespace {

std::vector<std::string> symbol_extensions() { return {".dbg", ".mlb", ".nl", ".lbl"}; }

}  // namespace

MachineDebugger::MachineDebugger(App& app, session::Workspace& stored)
    : workspace(stored),
      labels(app.session(), &stored),
      app_(app),
      from_files_(app.game().symbols->all()) {
    app.actions.add({.path = "Machine/Load symbols…", .run = [this] {
                         app_.files.ask({"Load symbols", symbol_extensions(),
                                         [this](const auto& path) { load_symbols({path}); }});
                     }});
    const game::GameSource& source = app.game().source;
    if (source.symbols.empty() && source.rom != game::kDemoName) {
        std::vector<std::string> warnings;
        const auto loaded = game::read_symbols_beside(source.rom, *app.game().rom, warnings);
        if (!loaded->all().empty() || !warnings.empty()) add_symbols(*loaded, warnings);
    }
}

bool MachineDebugger::take_file(const std::filesystem::path& path) {
    if (std::ranges::count(symbol_extensions(), platform::extension_of(path)) == 0) return false;
    load_symbols({path});
    return true;
}

void MachineDebugger::load_symbols(const std::vector<std::filesystem::path>& paths) {
    std::vector<std::string> warnings;
    const auto loaded = game::read_symbols(paths, *app_.game().rom, &warnings);
    add_symbols(*loaded, warnings);
}

void MachineDebugger::add_symbols(const formats::Symbols& loaded,
                                  const std::vector<std::string>& warnings) {
    from_files_.insert(from_files_.begin(), loaded.all().begin(), loaded.all().end());
    publish_symbols();
    app_.messages.say(fmt::format("Loaded {} symbols", loaded.all().size()));
    for (const std::string& warning : warnings) app_.messages.warn(warning);
}

void MachineDebugger::update() {
    if (published_ != workspace.labels) publish_symbols();
}

void MachineDebugger::publish_symbols() {
    published_ = workspace.labels;
    std::vector<formats::Symbol> all = labels.as_symbols();
    all.insert(all.end(), from_files_.begin(), from_files_.end());
    app_.session().set_symbols(std::make_shared<formats::Symbols>(std::move(all)));
}

void MachineDebugger::show(std::string_view panel) {
    if (app_.dock.is_showing(panel)) return;
    app_.later([this, panel] {
        app_.dock.choose_layout(kMachineLayout);
        app_.dock.show(panel);
    });
}

void MachineDebugger::show_code(const machine::Location& location) {
    wanted_code = location;
    show(kCodeName);
}

void MachineDebugger::show_memory(Cell cell) {
    wanted_memory = cell;
    show(kMemoryName);
}

machine::Location MachineDebugger::selected_line() const {
    return selection.value_or(machine::Location::of(app_.console(), app_.console().registers().pc));
}

MachinePanel::MachinePanel(App& app, MachineDebugger& debugger)
    : app_(app), session_(app.session()), debugger_(debugger) {}

const Console& MachinePanel::console() const { return session_.console(); }

void MachinePanel::code_link(const machine::Location& location) {
    const WithFont font(Font::Mono);
    const std::string words = labels().describe(location);
    if (link(elided(words, ImGui::GetContentRegionAvail().x))) debugger_.show_code(location);
}

void MachinePanel::go_to_cycle(uint64_t cycle) {
    app_.later([this, cycle] { session_.runner().seek_cycle(cycle); });
}

void MachinePanel::add_watch(const std::string& label, const std::string& expression) {
    debugger_.workspace.watches.push_back({label, expression});
    app_.later([this] { app_.dock.show(kMetersName); });
}

}  // namespace ringside::window
