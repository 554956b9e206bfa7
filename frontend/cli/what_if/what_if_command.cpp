#include "cli/what_if/what_if_command.h"

#include <fmt/format.h>
#include <unistd.h>

#include <chrono>
#include <condition_variable>
#include <mutex>
#include <thread>

#include "cli/output.h"
#include "cli/shared_options.h"
#include "formats/movies/buttons.h"
#include "platform/file.h"
#include "search/moves.h"

namespace ringside::cli {
namespace {

// The progress leaves the cursor at its start, so that whatever is printed next covers it.
void show_progress(const std::stop_token& stop, const Search& search) {
    std::mutex lock;
    std::unique_lock held(lock);
    std::condition_variable_any timer;
    while (!timer.wait_for(held, stop, std::chrono::milliseconds(250),
                           [&] { return stop.stop_requested(); })) {
        fmt::print(stderr, "{:3.0f}%\r", 100 * search.progress());
    }
    fmt::print(stderr, "    \r");
}

}  // namespace

void WhatIfCommand::declare(Arguments& arguments) {
    declare_own(arguments);
    arguments.flag("--json", json_, "Print JSON, one object a line");
    arguments.add("--jobs", search_.jobs, "Threads; by default, one for each core", 1,
                  Search::kMaxJobs);
    arguments
        .once(
            "--shard", [this](const std::string& text) { search_.shard = Shard::parse(text); },
            "Do only the Ith of N parts of the work")
        .shown_as("I/N");
    declare_launch(arguments, options_);
}

Exit WhatIfCommand::run() {
    std::jthread progress;
    if (isatty(STDERR_FILENO)) progress = std::jthread(show_progress, std::cref(search_));
    return search();
}

Future WhatIfCommand::future_of(const Launch& launched) {
    return {launched.console, launched.movie, launched.options.sync};
}

void PressOptions::declare(Arguments& arguments, bool is_range_required) {
    const Argument from_argument =
        arguments.add("--from", from, "The first frame to press on", 0, Movie::kMaxFrames);
    const Argument to_argument = arguments.add("--to", to, "The last", 0, Movie::kMaxFrames);
    if (is_range_required) from_argument.required(), to_argument.required();
    arguments.add("--try", tries, "Buttons or moves, such as L,UB,duck; may be repeated")
        .shown_as("BUTTONS");
    arguments.add("--hold", hold, "Frames to hold the buttons; default 1", 1, kMaxPressFrames);
}

uint64_t PressOptions::first(const Launch& launched) const {
    if (!from) return launched.console.frame();
    if (*from >= launched.frame()) return launched.origin + *from;
    throw Error(
        fmt::format("--from {} is past: the saved state is at frame {}", *from, launched.frame()));
}

uint64_t PressOptions::last(const Launch& launched) const {
    constexpr uint64_t kUsualFrames = 60;
    if (!to) return first(launched) + kUsualFrames - 1;
    if (launched.origin + *to >= first(launched)) return launched.origin + *to;
    throw Error(fmt::format("--to {} comes before the first frame, {}", *to,
                            first(launched) - launched.origin));
}

std::vector<Move> PressOptions::moves(const Launch& launched) const {
    std::vector<Move> all;
    for (const std::string& text : tries) {
        const std::vector<Move> some = naming_file(
            "--try", [&] { return parse_moves(text, hold, launched.game.profile.get()); });
        all.insert(all.end(), some.begin(), some.end());
    }
    return all;
}

}  // namespace ringside::cli
