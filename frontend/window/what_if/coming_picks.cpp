// While the game is paused, each random instruction in the script panes says what it will pick.
#include <map>

#include "debugger/search.h"
#include "window/scripts/script_panes.h"
#include "window/scripts/scripts.h"
#include "window/shell/app.h"
#include "window/what_if/background.h"
#include "window/what_if/futures.h"
#include "window/what_if/what_if.h"

namespace ringside::window {
namespace {

class ComingPicks : public Feature, public ScriptLineAid {
public:
    ComingPicks(App& app, ScriptPanes& panes) : app_(app), background_(app) {
        panes.add_aid(*this);
    }

    void update() override {
        const session::Session& session = app_.session();
        if (session.runner().is_running()) forget();
        background_.deliver();
        if (!app_.dock.is_showing(kScriptPanesName) || !pause_.has_settled_anew(session)) return;
        forget();
        background_.start([this, future = present_future(session), profile = session.profile(),
                           cycle = session.cycle()](search::Search& search) {
            constexpr uint64_t kFrames = 300;
            const scripts::Listing listing(profile, future.console.rom(),
                                           profile->current_scene(future.console));
            return [this, picks = search::coming_picks(future, listing, cycle, kFrames, search)] {
                picks_ = picks;
            };
        });
    }

    std::string note(const scripts::Line& line) override {
        const auto pick = picks_.find(line.position);
        return pick == picks_.end() ? "" : "next: " + pick->second;
    }

    std::string details(const scripts::Line& line) override {
        const auto pick = picks_.find(line.position);
        if (pick == picks_.end()) return "";
        return "If the input stays as it is, its next outcome is: " + pick->second;
    }

private:
    void forget() {
        background_.cancel();
        picks_.clear();
    }

    App& app_;
    Background background_;
    PauseWatch pause_;
    std::map<scripts::Position, std::string> picks_;
};

}  // namespace

std::unique_ptr<Feature> make_coming_picks(App& app, ScriptPanes& panes) {
    return std::make_unique<ComingPicks>(app, panes);
}

}  // namespace ringside::window
