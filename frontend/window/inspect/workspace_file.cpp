#include "window/inspect/workspace_file.h"

#include "window/inspect/inspect.h"
#include "window/shell/app.h"

namespace ringside::window {
namespace {

constexpr const char* kArrangementKey = "arrangement";

}  // namespace

WorkspaceFile::WorkspaceFile(App& app) : app_(app), file_(app.folder().workspace()) {
    if (!file_.problem().empty()) app.messages.fail(file_.problem());
    session::Breakpoints& breakpoints = app.session().breakpoints();
    for (const auto& entry : breakpoints.all()) passing_breakpoints_.insert(entry.id);
    for (const session::Breakpoint& breakpoint : workspace().breakpoints)
        breakpoints.restore(breakpoint);

    std::string& arrangement = workspace().view[kArrangementKey];
    const std::string asked_for(app.dock.layout());
    app.dock.restore_arrangement(arrangement);
    const bool hides_debugger = app.launch().options.debug && app.dock.layout() == kPlayLayout;
    if (hides_debugger) app.dock.choose_layout(asked_for);
    arrangement = app.dock.arrangement();
    file_.pass_over_changes();
}

void WorkspaceFile::autosave() {
    workspace().breakpoints.clear();
    for (const session::Breakpoints::Entry& entry : app_.session().breakpoints().all()) {
        if (!passing_breakpoints_.contains(entry.id)) workspace().breakpoints.push_back(entry);
    }
    workspace().view[kArrangementKey] = app_.dock.arrangement();
    file_.save();
}

session::Workspace& workspace_of(const App& app) { return app.find<WorkspaceFile>()->workspace(); }

std::unique_ptr<Feature> make_workspace_file(App& app) {
    return std::make_unique<WorkspaceFile>(app);
}

}  // namespace ringside::window
