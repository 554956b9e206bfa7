// When a run with no window ends: after --frames, with its movie, at --until or at a --break.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "cli/command.h"
#include "game/launch.h"

namespace ringside {
struct Halt;
}

namespace ringside::cli {

class RunLength {
public:
    RunLength(std::optional<uint64_t> frames, const Launch& launched)
        : frames_(frames), launched_(launched) {}

    // Ask once before each frame.
    bool allows_frame(const Console& console);

private:
    std::optional<uint64_t> frames_;
    const Launch& launched_;
    uint64_t frames_run_ = 0;
    uint64_t strobes_ = 0;
    uint64_t frames_unstrobed_ = 0;
};

// Throws Error if nothing would end the run.
void check_run_ends(std::optional<uint64_t> frames, std::string_view until,
                    const LaunchOptions& options);
void report_halt(const Halt& halt, int64_t frame);
// NotMet, with a message, if the run was to end at --until or a breakpoint and did not.
Exit run_outcome(bool was_stopped, std::string_view until, const LaunchOptions& options,
                 int64_t frame);

}  // namespace ringside::cli
