#include "window/inspect/workspace_file.h"

#include <system_error>

#include "platform/file.h"
#include "window/inspect/inspect.h"
#include "window/shell/app.h"

namespace ringside::ui {
namespace {

constexpr const char* kArrangementKey = "arrangement";

}  // namespace

WorkspaceFile::WorkspaceFile(App& app) : app_(app), path_(app.game_file("workspaces", ".toml")) {
    for (const auto& entry : app.session().breakpoints().all())
        passing_breakpoints_.insert(entry.id);
    try {
        std::error_code ignored;
        if (std::filesystem::exists(path_, ignored)) restore();
    } catch (const Error& error) {
        is_unreadable_ = true;
        app.messages.fail(std::string(error.what()) + ". Nothing is saved until it is mended.");
    }
    workspace.view[kArrangementKey] = app.dock.arrangement();
    saved_ = workspace;
}

void WorkspaceFile::restore() {
    workspace = Workspace::parse(read_text_file(path_), path_.string());
    for (const Breakpoint& breakpoint : workspace.breakpoints) {
        app_.session().breakpoints().restore(breakpoint);
    }
    const std::string asked_for(app_.dock.layout());
    app_.dock.restore_arrangement(workspace.view[kArrangementKey]);
    const bool hides_debugger = app_.launch().options.debug && app_.dock.layout() == kPlayLayout;
    if (hides_debugger) app_.dock.choose_layout(asked_for);
}

void WorkspaceFile::update() {
    // Not at every pixel of a drag.
    if (!ImGui::IsAnyMouseDown()) close();
}

void WorkspaceFile::close() {
    workspace.breakpoints.clear();
    for (const Breakpoints::Entry& entry : app_.session().breakpoints().all()) {
        if (!passing_breakpoints_.contains(entry.id)) workspace.breakpoints.push_back(entry);
    }
    workspace.view[kArrangementKey] = app_.dock.arrangement();
    if (is_unreadable_ || workspace == saved_) return;
    saved_ = workspace;  // first, so that a failure is reported once
    app_.messages.attempt([&] { write_file(with_folder(path_), workspace.text()); });
}

Workspace& workspace_of(const App& app) { return app.find<WorkspaceFile>()->workspace; }

std::unique_ptr<Feature> make_workspace_file(App& app) {
    return std::make_unique<WorkspaceFile>(app);
}

}  // namespace ringside::ui
