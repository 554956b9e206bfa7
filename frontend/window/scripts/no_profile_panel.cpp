// Stands in for the script panes of a game that has no profile.
#include "window/discovery/discovery.h"
#include "window/scripts/scripts.h"
#include "window/shell/app.h"
#include "window/widgets/widgets.h"

namespace ringside::window {
namespace {

class NoProfilePanel : public Panel {
public:
    explicit NoProfilePanel(App& app) : app_(app) {}

    void draw() override {
        const std::string& note = app_.game().profile_note;
        ImGui::SetCursorPos(ImGui::GetContentRegionAvail() * 0.5F - ImVec2(em(5), em(3.5F)));
        app_.actions.button(kFindScriptsAction, "Find scripts", em(10));
        ImGui::BeginChild("words", {0, em(6)});
        placeholder((note.empty() ? "No profile describes this game's scripts." : note + ".") +
                    " Ringside can look for them in what you have played so far. To use a profile "
                    "of your own, drop its .toml file on the window.");
        ImGui::EndChild();
    }

private:
    App& app_;
};

}  // namespace

std::unique_ptr<Panel> make_no_profile_panel(App& app) {
    return std::make_unique<NoProfilePanel>(app);
}

}  // namespace ringside::window
