#include "window/play/recorder.h"

#include <chrono>

#include "window/shell/app.h"

namespace ringside::window {

MovieRecorder::MovieRecorder(App& app, const std::filesystem::path& path)
    : app_(app), file_(app.files.unless_protected(path), app.game()), rom_(app.game().rom) {
    save();
    if (file_.backup().empty()) return;
    app.messages.warn("The movie that was there is kept as " + file_.backup().string());
}

void MovieRecorder::warn_if_astray() {
    const char* cause = nullptr;
    if (!app_.is_replayable()) cause = "a state was loaded or memory was changed";
    if (!app_.console().cheats().empty()) cause = "a cheat is on";
    if (app_.game().rom != rom_) cause = "the ROM has been edited";
    if (std::exchange(is_astray_, cause != nullptr) || !cause) return;
    app_.messages.warn(std::string("The recording may not play back: ") + cause +
                       ", and a movie holds only input");
}

void MovieRecorder::save_if_due() {
    constexpr double kSecondsBetweenSaves = 3;
    if (writing_.valid()) {
        if (writing_.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
            finish_writing();
        }
    } else if (ImGui::GetTime() > saved_at_ + kSecondsBetweenSaves) {
        start_writing();
    }
}

void MovieRecorder::save() {
    finish_writing();
    start_writing();
    finish_writing();
}

MovieRecorder::Progress MovieRecorder::progress() const {
    return {app_.session().history().tree().current().end.frame, app_.session().input().version()};
}

void MovieRecorder::start_writing() {
    if (saved_ == progress()) return;
    saved_ = progress();
    saved_at_ = ImGui::GetTime();
    formats::Movie movie = app_.session().input().whole_movie();
    formats::note_hardware(movie, app_.console());
    writing_ =
        std::async(std::launch::async, &game::RecordingFile::write, &file_, std::move(movie));
}

void MovieRecorder::finish_writing() {
    if (!writing_.valid()) return;
    try {
        writing_.get();
        is_failing_ = false;
    } catch (const Error&) {
        is_failing_ = true;
        saved_.reset();
        throw;
    }
}

}  // namespace ringside::window
