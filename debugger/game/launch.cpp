#include "game/launch.h"

#include <fmt/core.h>

#include "formats/movies/buttons.h"
#include "formats/patches/cheat.h"
#include "formats/symbols/symbols.h"
#include "game/movie_file.h"
#include "platform/file.h"
#include "scripts/profile/profile.h"
#include "scripts/trace/scene_entry.h"
#include "session/session.h"
#include "text/text.h"

namespace ringside {
namespace {

// Appends a movie that was recorded from a scene's first frame to the way into that scene.
Movie joined(Movie entry, const Movie& rest, uint64_t entry_strobes) {
    const uint64_t origin = entry.frames.size();
    entry.frames.insert(entry.frames.end(), rest.frames.begin(), rest.frames.end());
    for (const Poke& poke : rest.pokes) {
        entry.pokes.push_back({origin + poke.frame, poke.address, poke.value});
    }
    if (!rest.strobes.empty()) {
        entry.strobes.resize(entry_strobes);
        entry.strobes.insert(entry.strobes.end(), rest.strobes.begin(), rest.strobes.end());
    }
    return entry;
}

void count_frames_from(uint64_t origin, Names& names) {
    if (origin) names.define("frame", Expression(fmt::format("frame - {}", origin)));
}

void start_at_scene(Launch& launched) {
    const LaunchOptions& options = launched.options;
    const auto& profile = launched.game.required_profile();
    launched.scene = profile->scene_index(options.scene);
    Movie entry = enter_scene(launched.console, profile, *launched.scene);
    entry.scene = profile->scenes[*launched.scene].name;
    launched.origin = launched.console.frame();
    if (launched.movie.scene.empty()) {
        launched.movie = joined(std::move(entry), launched.movie, launched.console.strobes());
    } else if (launched.movie.scene != entry.scene) {
        fail_on_file(options.movie, fmt::format("the movie enters the scene {}, not {}",
                                                in_quotes(launched.movie.scene), entry.scene));
    }
}

}  // namespace

RunEnd Launch::run_frame(RunOptions run) {
    run.sync = options.sync;
    return play_frame(console, movie, run);
}

Expression Launch::expression(std::string_view text) const {
    Names names(game.profile ? &game.profile->names : nullptr);
    count_frames_from(origin, names);
    game.symbols->define_in(names);
    return {text, names};
}

Launch launch(const LaunchOptions& options) { return launch(open_game(options.source), options); }

Launch launch(Game game, const LaunchOptions& options) {
    Movie movie = options.movie.empty() ? Movie{} : read_movie(options.movie, game);
    for (const std::string& warning : movie_warnings(movie, game)) {
        game.warnings.push_back(fmt::format("{}: {}", printable(options.movie.string()), warning));
    }
    Hardware hardware = options.hardware;
    if (!hardware.region) hardware.region = movie.region;
    Console console(game.rom, hardware);
    Launch launched{options, std::move(game), std::move(console), std::move(movie)};
    launched.options.hardware = hardware;

    std::vector<Cheat> cheats;
    for (const std::string& codes : options.cheats) {
        for (const Cheat& cheat : parse_cheats(codes)) cheats.push_back(cheat);
    }
    launched.console.set_cheats(cheats);
    if (!options.scene.empty()) start_at_scene(launched);
    if (!options.state.empty()) {
        const std::vector<uint8_t> state = read_file(options.state, kStateLimit);
        naming_file(options.state, [&] { launched.console.load_state(state); });
    }
    if (!options.input.empty()) {
        if (!launched.movie.strobes.empty()) throw Error("--input cannot change an R08 replay");
        naming_file("--input",
                    [&] { apply_input_list(launched.movie, options.input, launched.origin); });
    }
    return launched;
}

std::unique_ptr<Session> start_session(const Launch& launched) {
    auto session = std::make_unique<Session>(launched.console, launched.game.profile);
    session->set_sync(launched.options.sync);
    session->play(launched.movie);
    count_frames_from(launched.origin, session->names());
    session->set_symbols(launched.game.symbols);
    for (const std::string& text : launched.options.breakpoints) {
        naming_file("--break", [&] { session->breakpoints().add(Breakpoint::parse(text)); });
    }
    return session;
}

}  // namespace ringside
