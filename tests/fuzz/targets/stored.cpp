// The TOML files that Ringside keeps: whatever is read must survive being written, and merged.
#include "fuzz/targets/targets.h"
#include "game/stored/edits_file.h"
#include "game/stored/game_settings.h"
#include "game/stored/toml_merge.h"
#include "session/workspace.h"
#include "support/paths.h"
#include "text/text.h"
#include "window/shell/settings.h"

namespace ringside::fuzz {
namespace {

Seeds fixture(const char* name) {
    return {test::file_bytes(test::source_path("tests/fixtures") / name)};
}

template <class Stored>
void read_stored(Input input) {
    const std::string text = Stored::parse(as_text(input), "fuzz.toml").text();
    const std::string empty = Stored().text();
    try {
        require(Stored::parse(text, "").text() == text, "what was written reads the same");
        Stored::parse(game::merge_toml(empty, text, empty), "");
    } catch (const Error&) {
        require(false, "what was written can be read");
    }
}

void read_edits(Input input) {
    const std::string text = game::format_edits(game::parse_edits(as_text(input), "fuzz.toml"));
    require(game::format_edits(game::parse_edits(text, "")) == text, "edits round trip");
}

}  // namespace

const Target kSettings{"settings", read_stored<window::Settings>,
                       [] { return fixture("settings-1.toml"); }};
const Target kWorkspace{"workspace", read_stored<session::Workspace>,
                        [] { return fixture("workspace-1.toml"); }};
const Target kGameSettings{"game_settings", read_stored<game::GameSettings>,
                           [] { return fixture("game-settings-1.toml"); }};
const Target kEdits{"edits", read_edits, [] { return fixture("edits-1.toml"); }};

}  // namespace ringside::fuzz
