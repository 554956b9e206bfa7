#include "queries/what_if/search_query.h"

#include <fmt/format.h>

#include <chrono>
#include <condition_variable>
#include <mutex>
#include <thread>

#include "combat/moves.h"
#include "formats/movies/buttons.h"
#include "platform/file.h"
#include "queries/run_query.h"
#include "session/session.h"

namespace ringside::queries {
namespace {

void report_progress(const std::stop_token& stop, search::Search& search, Sink& sink) {
    std::mutex lock;
    std::unique_lock held(lock);
    std::condition_variable_any timer;
    while (!timer.wait_for(held, stop, std::chrono::milliseconds(250),
                           [&] { return stop.stop_requested(); })) {
        if (!sink.on_progress(search.progress())) search.cancel();
    }
    sink.on_progress(1);
}

}  // namespace

void SearchQuery::declare(Parameters& parameters, Subject& subject) {
    declare_own(parameters);
    parameters.add("--jobs", search_.jobs, "Threads; by default, one for each core", 1,
                   search::Search::kMaxJobs);
    if (shards_ == Shards::Allowed) {
        const auto take = [this](const std::string& text) {
            search_.shard = search::Shard::parse(text);
        };
        parameters.once("--shard", take, "Do only the Ith of N parts of the work").shown_as("I/N");
    }
    subject.declare_console(parameters);
}

Status SearchQuery::answer(Subject& subject, Reply& reply) {
    if (search_.shard.index > 0) reply.mark_as_continuation();
    std::jthread progress;
    if (reply.sink().wants_progress) {
        progress = std::jthread(report_progress, std::ref(search_), std::ref(reply.sink()));
    }
    return explore(subject, search_, reply);
}

search::Future future_of(const game::Launch& launched) {
    const Sync sync = launched.options.sync;
    if (!launched.history) return {launched.console, launched.movie, sync};
    const std::unique_ptr<session::Session> fork = game::start_session(launched);
    const history::Recording& to_come = fork->history().tree().recording();
    if (!launched.is_in_frame) return {fork->history().present(), to_come, sync};

    // The index of a game that is itself a fork may begin within this frame.
    const bool is_indexed = launched.history->history().first_frame() < fork->frame();
    if (!is_indexed) recall_the_past(*fork);
    const session::History& history = is_indexed ? launched.history->history() : fork->history();
    return {history.playhead_at(history.journal().start_of(fork->frame())), to_come, sync};
}

void PressOptions::declare(Parameters& parameters, bool is_range_required) {
    parameters.add("--from", from, "The first frame to press on", 0, formats::Movie::kMaxFrames)
        .required(is_range_required);
    parameters.add("--to", to, "The last", 0, formats::Movie::kMaxFrames)
        .required(is_range_required);
    parameters.add("--try", tries, "Buttons or moves, such as L,UB,duck; may be repeated")
        .shown_as("BUTTONS");
    parameters.add("--hold", hold, "Frames to hold the buttons; default 1", 1,
                   formats::kMaxPressFrames);
}

uint64_t PressOptions::first(const game::Launch& launched) const {
    if (!from) return launched.console.frame();
    if (*from >= launched.frame()) return launched.origin + *from;
    throw Error(fmt::format("--from {} is past: the {} is at frame {}", *from,
                            launched.history ? "game" : "saved state", launched.frame()));
}

uint64_t PressOptions::last(const game::Launch& launched) const {
    constexpr uint64_t kUsualFrames = 60;
    if (!to) return first(launched) + kUsualFrames - 1;
    if (launched.origin + *to >= first(launched)) return launched.origin + *to;
    throw Error(fmt::format("--to {} comes before the first frame, {}", *to,
                            first(launched) - launched.origin));
}

std::vector<formats::ButtonSequence> PressOptions::moves(const game::Launch& launched) const {
    std::vector<formats::ButtonSequence> all;
    for (const std::string& text : tries) {
        const std::vector<formats::ButtonSequence> some = platform::naming_file(
            "--try", [&] { return combat::parse_moves(text, hold, launched.game.profile.get()); });
        all.insert(all.end(), some.begin(), some.end());
    }
    return all;
}

}  // namespace ringside::queries
