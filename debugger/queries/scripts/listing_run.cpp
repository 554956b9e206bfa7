#include "queries/scripts/listing_run.h"

#include "queries/run_length.h"
#include "scripts/trace/tracer.h"
#include "session/session.h"

namespace ringside::queries {

void ListingRun::declare(Parameters& parameters, Subject& subject) {
    opens_game_ = !subject.is_under_way();
    parameters.add("--frames", frames_,
                   "Also list what runs in this many frames; with --movie, in all of it");
    subject.declare_raw(parameters);
    subject.declare_console(parameters);
}

scripts::Listing ListingRun::listing(const Subject& subject, const game::Game& game,
                                     std::optional<size_t> scene) const {
    const game::LaunchOptions& options = subject.options;
    scripts::Listing result(game.required_profile(), game.rom, scene);
    if (!frames_ && options.movie.empty()) {
        const bool starts_somewhere = !options.state.empty() || !options.session.empty();
        if (!options.input.empty() || (starts_somewhere && opens_game_)) {
            throw Error("say how long to run, with --frames or --movie");
        }
        return result;
    }
    if (options.source.is_raw) throw Error("a run needs a ROM");

    game::Launch launched = subject.launch(game);
    scripts::Tracer tracer(game.profile);
    if (launched.history) tracer.set_state(launched.history->trace());
    tracer.on_fetch = [&](const Console& console, const scripts::Fetch& /*fetch*/,
                          const scripts::Instruction& seen) { result.add_seen(seen, console); };
    for (RunLength length(frames_, launched); length.allows_frame(launched.console);) {
        launched.run_frame({.observer = &tracer});
    }
    return result;
}

}  // namespace ringside::queries
