// Writes the session's input to a movie every few seconds, without holding up the game.
#pragma once

#include <cstdint>
#include <filesystem>
#include <future>
#include <memory>
#include <optional>
#include <utility>

#include "debugger/game.h"

namespace ringside::window {

class App;

class MovieRecorder {
public:
    // Writes the file at once, and throws Error if it cannot.
    MovieRecorder(App& app, const std::filesystem::path& path);

    const std::filesystem::path& path() const { return file_.path(); }
    bool is_failing() const { return is_failing_; }

    // Says so, once, when something happens that the movie cannot hold.
    void warn_if_astray();
    // These throw Error, and can be tried again.
    void save_if_due();
    void save();

private:
    using Progress = std::pair<uint64_t, uint64_t>;

    Progress progress() const;
    void start_writing();
    void finish_writing();

    App& app_;
    game::RecordingFile file_;
    std::shared_ptr<const Rom> rom_;
    std::optional<Progress> saved_;
    double saved_at_ = 0;
    bool is_failing_ = false;
    bool is_astray_ = false;
    std::future<void> writing_;  // last, as it waits for the thread that uses file_
};

}  // namespace ringside::window
