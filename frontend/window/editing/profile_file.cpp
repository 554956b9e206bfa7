#include "window/editing/profile_file.h"

#include <fmt/format.h>

#include <system_error>

#include "debugger/game.h"
#include "debugger/platform.h"
#include "debugger/text.h"

namespace ringside::window {

std::filesystem::path ProfileFile::path() const {
    const std::filesystem::path& own = app_.game().source.profile;
    return own.empty() ? app_.folder().profile() : own;
}

void ProfileFile::update() {
    if (watch_.was_saved()) app_.later([this] { load(path(), "Reloaded"); });
}

bool ProfileFile::take_file(const std::filesystem::path& dropped) {
    if (platform::extension_of(dropped) != ".toml") return false;
    load(dropped, "Loaded");
    app_.game().source.profile = dropped;
    app_.files.protect(app_.game().source);
    watch_ = FileWatch(dropped);
    return true;
}

// After a mistake, the last good profile stays.
void ProfileFile::load(const std::filesystem::path& file, const char* verb) {
    const std::string name = printable(file.filename().string());
    const scripts::ProfilePointer profile =
        game::fitting_profile(platform::read_text_file(file), name, app_.game());
    app_.use_profile(profile, ProfileChange::Any);
    app_.messages.say(fmt::format("{} {}: {} scripts", verb, name,
                                  scripts::Listing(profile, app_.game().rom).scripts().size()));
}

std::string ProfileFile::text() const {
    std::error_code absent;
    const bool is_built_in = app_.game().source.profile.empty() && !exists(path(), absent);
    return is_built_in ? game::built_in_text_for(app_.game()) : platform::read_text_file(path());
}

scripts::ProfilePointer ProfileFile::check(const std::string& changed) const {
    return game::fitting_profile(changed, printable(path().filename().string()), app_.game());
}

void ProfileFile::replace(const std::string& changed, ProfileChange change) {
    const scripts::ProfilePointer profile = check(changed);
    std::error_code absent;
    const bool is_new = !exists(path(), absent);
    platform::write_file(is_new ? game::with_folder(path()) : path(), changed);
    watch_ = FileWatch(path());
    app_.use_profile(profile, change);
    if (is_new) app_.messages.say("This game's profile is now kept in " + path().string());
}

}  // namespace ringside::window
