// The file of the game's profile: the user's own, or else the one kept in the game's folder. It is
// read again whenever it is saved, and written when the window corrects it.
#pragma once

#include <filesystem>
#include <string>

#include "debugger/scripts.h"
#include "window/editing/file_watch.h"
#include "window/shell/app.h"

namespace ringside::window {

class ProfileFile : public Feature {
public:
    explicit ProfileFile(App& app) : app_(app), watch_(path()) {}

    void update() override;
    bool take_file(const std::filesystem::path& dropped) override;

    // It may not be there yet.
    std::filesystem::path path() const;
    // The file's, or else the built-in profile's. Empty if the game has neither.
    std::string text() const;
    // Throws Error if the text would not do for this game.
    scripts::ProfilePointer check(const std::string& changed) const;
    // Checks it, writes it, and has the window use it.
    void replace(const std::string& changed, ProfileChange change);

private:
    void load(const std::filesystem::path& file, const char* verb);

    App& app_;
    FileWatch watch_;
};

}  // namespace ringside::window
