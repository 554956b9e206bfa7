// Reads the user's own profile again whenever it is saved.
#include <vector>

#include "debugger/formats.h"
#include "debugger/platform.h"
#include "debugger/scripts.h"
#include "debugger/text.h"
#include "window/editing/editing.h"
#include "window/editing/file_watch.h"
#include "window/shell/app.h"

namespace ringside::window {
namespace {

class ProfileReloader : public Feature {
public:
    explicit ProfileReloader(App& app) : app_(app), watch_(app.game().source.profile) {}

    void update() override {
        if (watch_.was_saved()) app_.later([this] { reload(); });
    }

private:
    // After a mistake, the last good profile stays.
    void reload() {
        game::Game& game = app_.game();
        const std::string name = printable(watch_.path().filename().string());
        const scripts::ProfilePointer profile = scripts::parse_profile(
            platform::read_text_file(watch_.path()), name, game.symbols->for_profile());
        if (const auto reason = mismatch(*profile, *game.rom))
            platform::fail_on_file(name, *reason);
        const scripts::Listing listing(profile, game.rom);
        app_.use_profile(profile);
        app_.messages.say("Reloaded " + name + ": " + std::to_string(listing.scripts().size()) +
                          " scripts");
    }

    App& app_;
    FileWatch watch_;
};

}  // namespace

std::unique_ptr<Feature> make_profile_reloader(App& app) {
    if (app.game().source.profile.empty()) return std::make_unique<Feature>();
    return std::make_unique<ProfileReloader>(app);
}

}  // namespace ringside::window
