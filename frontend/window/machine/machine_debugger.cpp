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
    : workspace(stored), labels(app.session(), &stored), app_(app) {
    app.actions.add({.path = "Machine/Load symbols…", .run = [this] {
                         app_.files.ask({"Load symbols", symbol_extensions(),
                                         [this](const auto& path) { load_symbols(path); }});
                     }});
}

bool MachineDebugger::take_file(const std::filesystem::path& path) {
    if (std::ranges::count(symbol_extensions(), platform::extension_of(path)) == 0) return false;
    load_symbols(path);
    return true;
}

// The game's source names the file from now on, so that a rebuild reads it again.
void MachineDebugger::load_symbols(const std::filesystem::path& path) {
    game::Game& game = app_.game();
    std::vector<std::string> warnings;
    const auto loaded = game::read_symbols({path}, *game.rom, &warnings);
    std::vector<formats::Symbol> all = loaded->all();
    all.insert(all.end(), game.symbols->all().begin(), game.symbols->all().end());
    const auto& with_lines = loaded->source().is_empty() ? game.symbols : loaded;
    replace_symbols(
        std::make_shared<formats::Symbols>(std::move(all), with_lines->shared_source()));

    std::vector<std::filesystem::path>& named = game.source.symbols;
    if (named.empty() && game.source.rom != game::kDemoName)
        named = game::symbol_files_beside(game.source.rom);
    std::error_code absent;
    std::erase_if(named, [&](const auto& other) { return equivalent(other, path, absent); });
    named.insert(named.begin(), path);
    app_.messages.say(fmt::format("Loaded {} symbols", loaded->all().size()));
    for (const std::string& warning : warnings) app_.messages.warn(warning);
}

void MachineDebugger::replace_symbols(std::shared_ptr<const formats::Symbols> symbols) {
    app_.game().symbols = std::move(symbols);
    publish_symbols();
}

void MachineDebugger::update() {
    if (published_ != workspace.labels) publish_symbols();
}

void MachineDebugger::publish_symbols() {
    published_ = workspace.labels;
    std::vector<formats::Symbol> all = labels.as_symbols();
    const formats::Symbols& from_files = *app_.game().symbols;
    all.insert(all.end(), from_files.all().begin(), from_files.all().end());
    app_.session().set_symbols(
        std::make_shared<formats::Symbols>(std::move(all), from_files.shared_source()));
}

void MachineDebugger::show(std::string_view panel) {
    if (app_.dock.is_showing(panel)) return;
    app_.later([this, panel] {
        if (app_.dock.layout() != kSourceLayout) app_.dock.choose_layout(kMachineLayout);
        app_.dock.show(panel);
    });
}

void MachineDebugger::show_code(const machine::Location& location) {
    wanted_code = location;
    if (!show_in_source || !show_in_source(location)) show(kCodeName);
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

void MachinePanel::draw_pause_button() {
    app_.actions.button("Game/Pause", session_.runner().is_running() ? "Pause" : "Play", em(3.6F));
}

void MachinePanel::draw_step_buttons(const char* back, const char* forward, const char* label) {
    same_line_if_fits(text_size(label).x + em(3));
    ImGui::PushID(back);
    app_.actions.button(back, "◂");
    ImGui::PopID();
    ImGui::SameLine(0, 1);
    app_.actions.button(forward, label);
}

void MachinePanel::draw_variable_menu(const formats::Symbol& variable) {
    const bool is_named = machine::is_found_by_name(session_, variable);
    const std::string address = is_named ? variable.name : fmt::format("${:04X}", variable.value);
    const std::string name(variable.short_name());
    if (ImGui::MenuItem(whole_label("Watch " + name).c_str())) {
        add_watch(name, variable.size == 2 ? '{' + address + '}' : '[' + address + ']');
    }
    if (ImGui::MenuItem("Break when it is written")) {
        app_.later([this, address] {
            session_.breakpoints().add({session::Breakpoint::Kind::Write, address});
        });
    }
    if (ImGui::MenuItem("Show it in memory"))
        debugger_.show_memory({Space::Cpu, static_cast<size_t>(variable.value)});
}

}  // namespace ringside::window
