// Screenshots and sound recordings, in numbered files.
#include <fmt/format.h>

#include <vector>

#include "debugger/formats.h"
#include "debugger/game.h"
#include "debugger/platform.h"
#include "window/play/play.h"
#include "window/shell/app.h"
#include "window/widgets/widgets.h"

namespace ringside::window {
namespace {

class Captures : public Feature {
public:
    explicit Captures(App& app) : app_(app) {
        app.actions.add({.path = "File/Take a screenshot",
                         .shortcut = "F12",
                         .run = [this] { take_screenshot(); },
                         .starts_group = true});
        app.actions.add({.path = "File/Record the sound",
                         .shortcut = "Shift+F12",
                         .run = [this] { is_recording() ? finish_sound() : begin_sound(); },
                         .checked = [this] { return is_recording(); }});
    }

    void autosave() override {
        if (samples_.size() >= size_t{kSampleRate} * 2) save();
    }

    // A WAV file holds 4 GiB at most, so a long recording goes on in a new one.
    void save() override {
        constexpr uint32_t kMostSamples = 6U * 60 * 60 * kSampleRate;
        if (!is_recording()) return;
        if (written_ >= kMostSamples) begin_sound();
        formats::extend_wav(sound_path_, written_, samples_);
        written_ += samples_.size();
        samples_.clear();
    }

    void draw_status() override {
        if (!is_recording()) return;
        ImGui::SameLine();
        badge(fmt::format("● Sound {} s", (written_ + samples_.size()) / kSampleRate), color::kBad);
    }

private:
    bool is_recording() const { return app_.player.on_sound != nullptr; }

    std::filesystem::path unused_path(const char* extension) const {
        for (int number = 1;; ++number) {
            const auto path = platform::user_data_folder() / "captures" /
                              fmt::format("{}-{:03}{}", app_.game().name, number, extension);
            if (!std::filesystem::exists(path)) return game::with_folder(path);
        }
    }

    void take_screenshot() {
        const std::filesystem::path path = unused_path(".png");
        formats::write_png(path, app_.player.picture());
        app_.messages.say("Saved " + path.string());
    }

    void begin_sound() {
        const std::filesystem::path path = unused_path(".wav");
        formats::write_wav(path, {}, kSampleRate);
        sound_path_ = path;
        written_ = 0;
        app_.player.on_sound = [this](std::span<const int16_t> heard) {
            samples_.insert(samples_.end(), heard.begin(), heard.end());
        };
    }

    void finish_sound() {
        save();
        app_.player.on_sound = nullptr;
        app_.messages.say("Saved " + sound_path_.string());
    }

    App& app_;
    std::filesystem::path sound_path_;
    uint32_t written_ = 0;
    std::vector<int16_t> samples_;  // not yet written
};

}  // namespace

std::unique_ptr<Feature> make_captures(App& app) { return std::make_unique<Captures>(app); }

}  // namespace ringside::window
