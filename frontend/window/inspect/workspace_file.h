// The open game's workspace, written to its file as soon as it changes, so a crash loses nothing.
#pragma once

#include <filesystem>
#include <set>

#include "session/workspace.h"
#include "window/shell/panel.h"

namespace ringside::ui {

class WorkspaceFile : public Feature {
public:
    // A file that cannot be read is reported, and is then never overwritten.
    explicit WorkspaceFile(App& app);

    void update() override;
    void close() override;

    // Change it freely. Its breakpoints and layout are filled in from the session and the dock.
    Workspace workspace;

private:
    void restore();

    App& app_;
    std::filesystem::path path_;
    Workspace saved_;
    bool is_unreadable_ = false;
    std::set<int> passing_breakpoints_;  // from --break
};

Workspace& workspace_of(const App& app);

}  // namespace ringside::ui
