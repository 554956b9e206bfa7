// Two branches side by side: the scripts that each runs after they part, and where those first
// differ.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "analysis/timeline.h"
#include "session/history.h"

namespace ringside::analysis {

struct Comparison {
    // The first instruction of a lane that is not the same one in the same frame on both branches.
    // One side is empty if only the other runs any more.
    struct Difference {
        uint64_t frame = 0;
        std::optional<session::ScriptEvent> ours;
        std::optional<session::ScriptEvent> theirs;
    };

    uint64_t first_frame = 0;  // in which they part; for two roots, the first that both have
    uint64_t end_frame = 0;    // of the other branch, or as far as it was followed
    std::vector<Timeline::Lane> lanes;                   // the other branch's
    std::vector<std::optional<Difference>> differences;  // by lane, while both branches last
};

// It takes all that it needs from the history when it is made, so that it can run on any thread.
class BranchComparer {
public:
    static constexpr uint64_t kMostFrames = 36'000;

    // Compares the current branch with another. The history must have a profile.
    BranchComparer(const session::History& history, history::BranchId other);
    // It calls `on_frame` for each frame that it runs. To cancel, throw from there.
    Comparison run(const std::function<void()>& on_frame = {}) const;

private:
    struct Side {
        session::TracedPlayhead start;
        history::Recording recording;
        history::Point end;
    };

    session::Journal journal_of(const Side& side, uint64_t end_frame,
                                const std::function<void()>& on_frame) const;

    scripts::ProfilePointer profile_;
    std::vector<Side> sides_;  // ours, then theirs
};

}  // namespace ringside::analysis
