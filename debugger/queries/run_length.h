// When a run with no window ends: after --frames, with its movie, at --until or at a --break.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "queries/query.h"

namespace ringside::session {
struct Halt;
}  // namespace ringside::session

namespace ringside::queries {

// Counts down a number of frames or, with none, the launch's movie.
class RunLength {
public:
    RunLength(std::optional<uint64_t> frames, const game::Launch& launched)
        : frames_(frames), launched_(launched) {}

    // Ask once before each frame.
    bool allows_frame(const Console& console);

private:
    std::optional<uint64_t> frames_;
    const game::Launch& launched_;
    uint64_t frames_run_ = 0;
    uint64_t strobes_ = 0;
    uint64_t frames_unstrobed_ = 0;
};

// --frames and --until.
struct RunGoal {
    void declare(Parameters& parameters, const std::string& by_default = "all of the movie");
    // Whether any option would end the run.
    bool is_given(const game::LaunchOptions& options) const;
    // If none would, a game under way is asked as it stands. For any other it throws Error.
    void settle(const Subject& subject);
    // Empty if there is no --until.
    Expression condition(const game::Launch& launched) const;
    // NotMet, with a message, if the run was to end at --until or a breakpoint and did not.
    Status status(bool was_stopped, const game::LaunchOptions& options, int64_t frame,
                  Reply& reply) const;

    std::optional<uint64_t> frames;
    std::string until;
};

void report_halt(const session::Halt& halt, int64_t frame, Reply& reply);

}  // namespace ringside::queries
