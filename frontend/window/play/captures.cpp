// Screenshots and sound recordings, in numbered files.
#include <fmt/format.h>

#include <vector>

#include "formats/capture.h"
#include "window/play/play.h"
#include "window/shell/app.h"
#include "window/widgets/widgets.h"

namespace ringside::ui {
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

    // Samples wait in memory, so a long recording goes on in a new file every half hour.
    void update() override {
        if (samples_.size() >= size_t{kSampleRate} * 30 * 60) write_sound();
    }

    void draw_status() override {
        if (!is_recording()) return;
        ImGui::SameLine();
        badge(fmt::format("● Sound {} s", samples_.size() / kSampleRate), color::kBad);
    }

    void close() override {
        if (is_recording()) finish_sound();
    }

private:
    bool is_recording() const { return app_.player.on_sound != nullptr; }

    std::filesystem::path unused_path(const char* extension) const {
        for (int number = 1;; ++number) {
            const auto path =
                app_.game_file("captures", fmt::format("-{:03}{}", number, extension));
            if (!std::filesystem::exists(path)) return with_folder(path);
        }
    }

    void take_screenshot() {
        const std::filesystem::path path = unused_path(".png");
        write_png(path, app_.player.picture());
        app_.messages.say("Saved " + path.string());
    }

    void begin_sound() {
        app_.player.on_sound = [this](std::span<const int16_t> heard) {
            samples_.insert(samples_.end(), heard.begin(), heard.end());
        };
    }

    void write_sound() {
        const std::filesystem::path path = unused_path(".wav");
        write_wav(path, samples_, kSampleRate);
        samples_ = {};
        app_.messages.say("Saved " + path.string());
    }

    void finish_sound() {
        write_sound();
        app_.player.on_sound = nullptr;
    }

    App& app_;
    std::vector<int16_t> samples_;
};

}  // namespace

std::unique_ptr<Feature> make_captures(App& app) { return std::make_unique<Captures>(app); }

}  // namespace ringside::ui
