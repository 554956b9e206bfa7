#include <fmt/format.h>

#include "cli/commands/commands.h"
#include "cli/output.h"
#include "cli/shared_options.h"
#include "cli/what_if/what_if_command.h"
#include "game/movie_file.h"
#include "search/manipulation.h"
#include "search/moves.h"
#include "text/text.h"

namespace ringside::cli {
namespace {

class ManipCommand : public WhatIfCommand {
    void declare_own(Arguments& arguments) override {
        arguments.add("--goal", goal_, "What is to come true").shown_as("EXPR").required();
        arguments.add("-o,--output", output_, "Write a movie from power-on to the goal, as FM2");
        presses_.declare(arguments, false);
        arguments.add("--horizon", query_.horizon, "Frames after --to for the goal; default 600", 0,
                      Movie::kMaxFrames);
        arguments.add("--presses", query_.presses, "The most presses to add; default 1", 0,
                      ManipulationQuery::kMaxPresses);
    }

    Exit search() override {
        if (!output_.empty()) check_recordable(options_);
        const Launch launched = launch_and_warn(options_);
        query_.goal = launched.expression(goal_);
        query_.first = presses_.first(launched);
        query_.last = presses_.last(launched);
        if (presses_.tries.empty()) presses_.tries = {ManipulationQuery::kUsualMoves};
        query_.moves = presses_.moves(launched);

        const Future future = future_of(launched);
        const std::optional<Manipulation> found = find_manipulation(future, query_, search_);
        if (!found) {
            print_message(fmt::format(
                "nothing that was tried reaches {}; widen --from, --to, --try, --horizon or "
                "--presses",
                in_quotes(goal_)));
            return Exit::NotMet;
        }
        if (!output_.empty())
            write(movie_with(future, found->presses, found->reached_at), launched);
        print(*found, launched.origin);
        return Exit::Done;
    }

    void write(Movie movie, const Launch& launched) const {
        Console console(launched.game.rom, launched.options.hardware);
        console.set_cheats(launched.console.cheats());
        movie.region = console.region();
        // Only a replay of strobes changes on the way into a movie.
        if (!launched.movie.strobes.empty() &&
            !reaches_goal(console, movie, query_.goal, search_)) {
            throw Error("the replay changes the pads within a frame, which FM2 cannot hold");
        }
        write_movie(output_, std::move(movie), launched.game);
    }

    void print(const Manipulation& found, uint64_t origin) const {
        if (!json_) return print_line(found.text(origin));
        Json presses = Json::array();
        for (const Press& press : found.presses) {
            presses.push(
                Json::object({{"frame", press.frame - origin}, {"buttons", press.move->name}}));
        }
        print_json(Json::object({{"presses", presses}, {"frame", found.reached_at - origin}}));
    }

    std::string goal_;
    std::filesystem::path output_;
    PressOptions presses_;
    ManipulationQuery query_;
};

}  // namespace

CommandPointer manip_command() { return std::make_unique<ManipCommand>(); }

}  // namespace ringside::cli
