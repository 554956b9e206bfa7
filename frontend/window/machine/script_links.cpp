// From a script line to the 6502 code that carries it out, and back.
#include <fmt/core.h>

#include <map>

#include "debugger/machine.h"
#include "window/inspect/inspector.h"
#include "window/machine/cpu_actions.h"
#include "window/machine/machine.h"
#include "window/machine/machine_debugger.h"
#include "window/scripts/script_panes.h"
#include "window/shell/app.h"

namespace ringside::window {
namespace {

constexpr const char* kShowHandlerAction = "Machine/Show the script line's handler";

class ScriptLinks : public Feature, public ScriptLineAid {
public:
    ScriptLinks(App& app, Inspector& inspector, MachineDebugger& debugger)
        : app_(app), session_(app.session()), inspector_(inspector), debugger_(debugger) {
        inspector.panes().add_aid(*this);
        debugger.labels.handlers.clear();  // of the last profile
        app.actions.add({.path = cpu_action::kShowScript,
                         .shortcut = "Ctrl+J",
                         .run = [this] { show_script(); },
                         .enabled = [this] { return app_.dock.is_showing(kCodeName); },
                         .starts_group = true});
        inspector_.add_line_action(kShowHandlerAction, "Ctrl+J",
                                   [this](const scripts::Line& line) { show_handler(line); });
    }

    // The code panel labels each handler with its opcode.
    void update() override {
        if (!app_.dock.is_showing(kCodeName) || session_.runner().is_running()) return;
        if (!detector_.has_changed(session_)) return;
        for (size_t tier = 0; tier < app_.profile().tiers.size(); tier++) handlers_of(tier);
    }

    void draw_line_menu(const scripts::Line& line) override {
        if (!line.opcode) return;
        if (ImGui::MenuItem("Show its 6502 handler", inspector_.shortcut(kShowHandlerAction))) {
            app_.messages.attempt([&] { show_handler(line); });
        }
    }

private:
    const std::vector<machine::Handler>& handlers_of(size_t tier) {
        std::vector<machine::Handler>& handlers = handlers_[tier];
        if (!handlers.empty()) return handlers;
        handlers = machine::find_handlers(session_, tier);
        for (const auto& [opcode, location] : handlers) {
            debugger_.labels.handlers.emplace(
                location.position(),
                fmt::format("{}.{}", app_.profile().tiers[tier].name, opcode->name));
        }
        return handlers;
    }

    void show_handler(const scripts::Line& line) {
        const std::vector<machine::Handler>& handlers = handlers_of(line.tier);
        const auto found = std::ranges::find(handlers, line.opcode, &machine::Handler::opcode);
        if (found != handlers.end()) return debugger_.show_code(found->location);
        throw Error(handlers.empty() ? "Handlers are found once a script of this tier has run."
                                     : "The interpreter has no handler of its own for this line.");
    }

    // From the first line of a handler, it is the last instruction that came through there.
    void show_script() {
        std::vector<const scripts::Opcode*> opcodes;
        for (size_t tier = 0; tier < app_.profile().tiers.size(); tier++) {
            for (const auto& [opcode, location] : handlers_of(tier)) {
                if (location == debugger_.selection) opcodes.push_back(opcode);
            }
        }
        const session::ScriptEvent* event =
            machine::latest_script_event(session_, session_.cycle(), opcodes);
        std::optional<scripts::Position> position =
            event ? std::optional(event->position) : std::nullopt;
        for (const auto& [at, line] : session_.listing().lines()) {
            if (!position && std::ranges::count(opcodes, line.opcode) > 0) position = at;
        }
        if (!position) throw Error("No such script instruction has run yet.");
        app_.dock.choose_layout(kScriptsLayout);
        inspector_.reveal(*position);
    }

    App& app_;
    session::Session& session_;
    Inspector& inspector_;
    MachineDebugger& debugger_;
    std::map<size_t, std::vector<machine::Handler>> handlers_;  // by tier
    machine::ChangeDetector detector_;
};

}  // namespace

std::unique_ptr<Feature> make_script_links(App& app, Inspector& inspector,
                                           MachineDebugger& debugger) {
    return std::make_unique<ScriptLinks>(app, inspector, debugger);
}

}  // namespace ringside::window
