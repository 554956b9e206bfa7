// The open game's workspace, written to its file as soon as it changes, so a crash loses nothing.
#pragma once

#include <set>

#include "game/stored/shared_file.h"
#include "session/workspace.h"
#include "window/shell/panel.h"

namespace ringside::ui {

class WorkspaceFile : public Feature {
public:
    explicit WorkspaceFile(App& app);

    void autosave() override;

    // Change it freely. Its breakpoints and layout are filled in from the session and the dock.
    Workspace& workspace() { return file_.value; }

private:
    App& app_;
    SharedFile<Workspace> file_;
    std::set<int> passing_breakpoints_;  // from --break
};

Workspace& workspace_of(const App& app);

}  // namespace ringside::ui
