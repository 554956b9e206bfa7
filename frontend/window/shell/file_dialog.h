// Asks the user for a file to open or to write, inside the window.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "debugger/game.h"

namespace ringside::window {

struct FileRequest {
    std::string title;
    std::vector<std::string> extensions;  // in lower case, with the dot; the first is the default
    std::function<void(const std::filesystem::path&)> then;  // an Error becomes a message
    std::string save_as{};  // if not empty, the file is to be written, and this is its first name
};

class FileDialog {
public:
    void ask(FileRequest request);
    void cancel() { request_.reset(); }
    bool is_open() const { return request_.has_value(); }
    // Where the next request begins.
    void set_folder(std::filesystem::path folder) { folder_ = std::move(folder); }
    // No file that the game was read from can be chosen for writing, but a patch as a patch.
    void protect(game::GameSource source) { protected_ = std::move(source); }
    // For a path from elsewhere. Throws Error if it is such a file.
    const std::filesystem::path& unless_protected(const std::filesystem::path& path) const;

    // Once a file is chosen, returns what is to be done with it.
    std::function<void()> draw();

private:
    struct Entry {
        bool is_file;
        std::string name;
    };

    void enter(const std::filesystem::path& folder);
    // These are true if the user has settled on `name_`.
    bool draw_entries();
    bool draw_name();
    std::optional<std::filesystem::path> accept();
    bool is_protected(const std::filesystem::path& path) const;

    game::GameSource protected_;
    std::optional<FileRequest> request_;
    std::filesystem::path folder_ = ".";
    std::vector<Entry> entries_;
    std::string name_;
    std::string notice_;
    std::filesystem::path to_replace_;
    bool wants_focus_ = false;
};

}  // namespace ringside::window
