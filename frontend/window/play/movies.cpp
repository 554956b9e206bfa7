#include "window/play/movies.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "game/movie_file.h"
#include "platform/file.h"
#include "window/play/play.h"
#include "window/shell/app.h"
#include "window/widgets/widgets.h"

namespace ringside::ui {
namespace {

const std::vector<std::string> kMovieExtensions{".fm2", ".bk2", ".r08"};

}  // namespace

Movies::Movies(App& app) : app_(app), recording_(app.launch().options.record) {
    Actions& actions = app.actions;
    actions.add({.path = "Movie/Play…", .shortcut = "Ctrl+P", .run = [this] { ask_to_play(); }});
    actions.add({.path = "Movie/Play again from the start",
                 .run = [this] { play(app_.launch().options.movie); },
                 .enabled = [this] { return !app_.launch().options.movie.empty(); }});
    actions.add({.path = "Movie/Record from the start…",
                 .run = [this] { ask_to_record(true); },
                 .starts_group = true});
    actions.add({.path = "Movie/Record on from here…",
                 .run = [this] { ask_to_record(false); },
                 .enabled = [this] { return app_.is_replayable && !is_recording(); }});
    actions.add({.path = "Movie/Stop",
                 .shortcut = "Ctrl+Shift+P",
                 .run = [this] { stop(); },
                 .enabled = [this] { return is_recording() || is_playing(); },
                 .starts_group = true});
    actions.add_toggle("Movie/Show the input", "Alt+I", app.settings.shows_input);
    actions.add_toggle("Movie/Show the frame and lag counters", "Alt+L",
                       app.settings.shows_counters);
}

bool Movies::is_playing() const {
    return app_.session().is_playing_movie() && !app_.launch().options.movie.empty();
}

void Movies::update() {
    constexpr double kSecondsBetweenSaves = 10;
    if (std::exchange(was_playing_, is_playing()) &&
        app_.launch().movie.has_ended(app_.console()) && !is_playing()) {
        app_.messages.say("The movie has ended");
    }
    // In the past, the input still to come may yet be kept.
    const bool is_due = ImGui::GetTime() > saved_at_ + kSecondsBetweenSaves;
    if (is_recording() && is_due && !app_.session().is_in_past()) save();
}

void Movies::draw_status() {
    if (!is_recording() && !is_playing()) return;
    ImGui::SameLine();
    if (is_recording()) {
        badge("● Recording", color::kBad);
        return tooltip(recording_.string());
    }
    const Movie& movie = app_.launch().movie;
    const bool is_by_strobe = !movie.strobes.empty();
    const uint64_t done = is_by_strobe ? app_.console().strobes() : app_.console().frame();
    const size_t length =
        std::max<size_t>(is_by_strobe ? movie.strobes.size() : movie.frames.size(), 1);
    badge(fmt::format("Movie {}%", std::min<uint64_t>(done * 100 / length, 100)), color::kAccent);
    tooltip(app_.launch().options.movie.string());
}

bool Movies::take_file(const std::filesystem::path& path) {
    if (std::ranges::count(kMovieExtensions, extension_of(path)) == 0) return false;
    play(path);
    return true;
}

void Movies::close() {
    if (is_recording()) save();
}

void Movies::ask_to_play() {
    std::vector<std::string> extensions = kMovieExtensions;
    extensions.emplace_back(".zip");
    app_.files.ask({.title = "Play a movie",
                    .extensions = extensions,
                    .then = [this](const std::filesystem::path& path) { play(path); }});
}

void Movies::play(const std::filesystem::path& path) {
    if (is_recording()) stop();  // it may be the very file
    LaunchOptions options = app_.fresh_options();
    options.movie = path;
    app_.open(launch(app_.game(), options));
}

void Movies::ask_to_record(bool from_start) {
    app_.files.ask({.title = "Record a movie",
                    .extensions = {".fm2"},
                    .then =
                        [this, from_start](const std::filesystem::path& path) {
                            from_start ? record_from_start(path) : record_from_here(path);
                        },
                    .save_as = app_.game().name + ".fm2"});
}

void Movies::record_from_start(const std::filesystem::path& path) {
    LaunchOptions options = app_.fresh_options();
    options.scene = app_.launch().options.scene;
    options.record = path;
    app_.open(launch(app_.game(), options));
}

void Movies::record_from_here(const std::filesystem::path& path) {
    app_.session().take_over();
    recording_ = path;
    save();
}

void Movies::stop() {
    if (!is_recording()) return app_.session().take_over();
    save();
    app_.messages.say(fmt::format("Recorded {}", std::exchange(recording_, {}).string()));
}

void Movies::save() {
    saved_at_ = ImGui::GetTime();
    Movie movie = app_.session().recorded_movie();
    movie.region = app_.console().region();
    write_movie(recording_, std::move(movie), app_.game());
}

std::unique_ptr<Feature> make_movies(App& app) { return std::make_unique<Movies>(app); }

}  // namespace ringside::ui
