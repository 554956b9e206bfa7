#include "cli/run_length.h"

#include <fmt/core.h>

#include <utility>

#include "cli/output.h"
#include "session/session.h"
#include "text/text.h"

namespace ringside::cli {
namespace {

constexpr uint64_t kFramesWithoutLimit = 216'000;  // an hour
constexpr uint64_t kFramesWithoutStrobe = 3600;

}  // namespace

bool RunLength::allows_frame(const Console& console) {
    if (frames_ || launched_.options.movie.empty()) {
        return frames_run_++ < frames_.value_or(kFramesWithoutLimit);
    }
    // A game that has stopped reading the pads would never use up a replay of strobes.
    const uint64_t strobes = console.strobes();
    frames_unstrobed_ = strobes == std::exchange(strobes_, strobes) ? frames_unstrobed_ + 1 : 0;
    const Movie& movie = launched_.movie;
    return !movie.has_ended(console) &&
           (movie.strobes.empty() || frames_unstrobed_ <= kFramesWithoutStrobe);
}

void check_run_ends(std::optional<uint64_t> frames, std::string_view until,
                    const LaunchOptions& options) {
    if (!frames && until.empty() && options.movie.empty() && options.breakpoints.empty()) {
        throw Error("say how long to run, with --frames, --until, --break or --movie");
    }
}

void report_halt(const Halt& halt, int64_t frame) {
    print_message(fmt::format("stopped in frame {}. {}", frame, halt.text));
}

Exit run_outcome(bool was_stopped, std::string_view until, const LaunchOptions& options,
                 int64_t frame) {
    if (was_stopped || (until.empty() && options.breakpoints.empty())) return Exit::Done;
    print_message(until.empty()
                      ? fmt::format("no breakpoint was hit by frame {}", frame)
                      : fmt::format("{} was still false at frame {}", in_quotes(until), frame));
    return Exit::NotMet;
}

}  // namespace ringside::cli
