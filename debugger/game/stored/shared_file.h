// A TOML file that several windows may have open. Each writes only its own changes into it.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <system_error>
#include <utility>

#include "game/stored/copies.h"
#include "game/stored/toml_merge.h"
#include "platform/file.h"
#include "platform/file_lock.h"
#include "text/text.h"

namespace ringside::game {

// Contents has `static parse(text, file)`, `text()` and `==`.
template <typename Contents>
class SharedFile {
public:
    // A file that cannot be read gives the defaults, and is then never overwritten.
    explicit SharedFile(std::filesystem::path path) : path_(std::move(path)) {
        try {
            const std::optional<Contents> found = read();
            is_new_ = !found;
            if (found) saved_ = value = *found;
        } catch (const Error& error) {
            problem_ = std::string(error.what()) + ". Nothing is saved there until it is mended.";
        }
    }

    // Why it could not be read, or empty.
    const std::string& problem() const { return problem_; }
    // Whether there was no file at first.
    bool is_new() const { return is_new_; }
    // The changes so far are not the user's, and need no writing.
    void pass_over_changes() { saved_ = value; }

    // Does nothing if nothing has changed. Throws Error, and can then be tried again.
    void save() {
        if (value == saved_ || !problem_.empty()) return;
        const platform::FileLock lock(with_folder(path_.parent_path() / ".lock"));
        const std::optional<Contents> theirs = read();
        const bool is_as_left = !theirs || *theirs == saved_;
        platform::write_file(path_, is_as_left
                                        ? value.text()
                                        : merge_toml(saved_.text(), value.text(), theirs->text()));
        saved_ = value;
    }

    Contents value;

private:
    std::optional<Contents> read() const {
        std::error_code absent;
        if (!std::filesystem::exists(path_, absent)) return std::nullopt;
        return Contents::parse(platform::read_text_file(path_), printable(path_.string()));
    }

    std::filesystem::path path_;
    Contents saved_;
    std::string problem_;
    bool is_new_ = false;
};

}  // namespace ringside::game
