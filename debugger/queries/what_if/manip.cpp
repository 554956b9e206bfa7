#include <fmt/format.h>

#include "queries/what_if/search_query.h"
#include "search/manipulation.h"
#include "text/text.h"

namespace ringside::queries {
namespace {

Table<Manipulation> manipulation_table(const Launch& launched, Reply& reply) {
    const auto press =
        Columns<Press>()
            .add("frame", [&](const Press& it) { return launched.shown_frame(it.frame); })
            .add("buttons", [](const Press& it) { return it.move->name; });
    return reply.table(
        Columns<Manipulation>()
            .add("presses", [press](const Manipulation& it) { return press.rows(it.presses); })
            .add("frame",
                 [&](const Manipulation& it) { return launched.shown_frame(it.reached_at); }),
        [&](const Manipulation& it) { return it.text(launched.origin); });
}

class ManipSearch : public SearchQuery {
    void declare_own(Parameters& parameters) override {
        parameters.add("--goal", goal_, "What is to come true").shown_as("EXPR").required();
        parameters.output("-o,--output", output_,
                          "Write a movie from power-on to the goal, as FM2");
        presses_.declare(parameters, false);
        parameters.add("--horizon", query_.horizon, "Frames after --to for the goal; default 600",
                       0, Movie::kMaxFrames);
        parameters.add("--presses", query_.presses, "The most presses to add; default 1", 0,
                       ManipulationQuery::kMaxPresses);
    }

    Status explore(Subject& subject, Search& search, Reply& reply) override {
        if (!output_.empty()) subject.check_recordable();
        const Launch launched = subject.launch();
        query_.goal = launched.expression(goal_);
        query_.first = presses_.first(launched);
        query_.last = presses_.last(launched);
        if (presses_.tries.empty()) presses_.tries = {ManipulationQuery::kUsualMoves};
        query_.moves = presses_.moves(launched);

        const auto table = manipulation_table(launched, reply);
        const Future future = future_of(launched);
        const std::optional<Manipulation> found = find_manipulation(future, query_, search);
        if (!found) {
            reply.say(fmt::format(
                "nothing that was tried reaches {}; widen --from, --to, --try, --horizon or "
                "--presses",
                in_quotes(goal_)));
            return Status::NotMet;
        }
        if (!output_.empty())
            write(movie_with(future, found->presses, found->reached_at), launched, search);
        table.add(*found);
        return Status::Done;
    }

    // Only a replay of strobes, or a history with edits, changes on the way into a movie.
    void write(Movie movie, const Launch& launched, const Search& search) const {
        if ((launched.history || !launched.movie.strobes.empty()) &&
            !reaches_goal(launched.at_power_on(), movie, query_.goal, search)) {
            throw Error(launched.movie.strobes.empty()
                            ? "the game's past has edits or a loaded state, which FM2 cannot hold"
                            : "the replay changes the pads within a frame, which FM2 cannot hold");
        }
        write_run_as_movie(output_, std::move(movie), launched);
    }

    std::string goal_;
    std::filesystem::path output_;
    PressOptions presses_;
    ManipulationQuery query_;
};

}  // namespace

QueryPointer manip_query() { return std::make_unique<ManipSearch>(); }

}  // namespace ringside::queries
