// Saving all of history as one file, and opening such a file.
#include "debugger/game.h"
#include "debugger/platform.h"
#include "debugger/session.h"
#include "window/history/history.h"
#include "window/shell/app.h"

namespace ringside::window {
namespace {

constexpr const char* kSessionEnding = ".session";

class SessionFiles : public Feature {
public:
    explicit SessionFiles(App& app) : app_(app) {
        app.actions.add({.path = "File/Open a session…",
                         .shortcut = "Ctrl+Shift+O",
                         .run = [this] { ask_to_open(); },
                         .starts_group = true});
        app.actions.add({.path = "File/Save the session…",
                         .shortcut = "Ctrl+Shift+S",
                         .run = [this] { ask_to_save(); }});
    }

    bool take_file(const std::filesystem::path& path) override {
        if (platform::extension_of(path) != kSessionEnding) return false;
        open(path);
        return true;
    }

private:
    void ask_to_open() {
        app_.files.ask({.title = "Open a session of this game",
                        .extensions = {kSessionEnding},
                        .then = [this](const std::filesystem::path& path) { open(path); }});
    }

    void ask_to_save() {
        app_.files.ask({.title = "Save the session",
                        .extensions = {kSessionEnding},
                        .then = [this](const std::filesystem::path& path) { write(path); },
                        .save_as = app_.game().name + kSessionEnding});
    }

    // A session holds its own edits, so it begins from the game's files.
    void open(const std::filesystem::path& path) {
        app_.open(game::launch({.source = app_.game().source, .session = path, .paused = true}));
    }

    void write(const std::filesystem::path& path) {
        const session::Session& session = app_.session();
        platform::write_file(path,
                             history::format_session(session.history().tree(), session.frame_zero(),
                                                     app_.unedited_rom()));
        app_.messages.say("Saved " + path.string());
    }

    App& app_;
};

}  // namespace

std::unique_ptr<Feature> make_session_files(App& app) {
    return std::make_unique<SessionFiles>(app);
}

}  // namespace ringside::window
