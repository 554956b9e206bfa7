// Stands in for the script panes of a game that has no profile.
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
        placeholder((note.empty() ? "No profile describes this game's scripts." : note + ".") +
                    "\n\nTo use one of your own, drop its .toml file on the window. The Machine "
                    "and Graphics layouts work with any game.");
    }

private:
    App& app_;
};

}  // namespace

std::unique_ptr<Panel> make_no_profile_panel(App& app) {
    return std::make_unique<NoProfilePanel>(app);
}

}  // namespace ringside::window
