// What is known about a stretch of the current branch without replaying it: the journal, and
// whatever the recorders keep. It is a cache too, and can begin anywhere.
#pragma once

#include <cstddef>
#include <cstdint>

#include "session/journal.h"
#include "session/run_observer.h"
#include "session/snapshots.h"

namespace ringside::session {

struct Index {
    Index(const TracedPlayhead& start, const scripts::ProfilePointer& profile)
        : first(start), last(start.point()), journal(start.console, profile) {}

    void restart(const TracedPlayhead& start, const scripts::ProfilePointer& profile);
    void forget_after(const history::Point& point);
    void forget_before(const TracedPlayhead& start);
    size_t bytes() const;

    TracedPlayhead first;
    history::Point last;
    Journal journal;
    Recorders recorders{};
    // Changes whenever recorded moments change or vanish: results cached from them are then stale.
    uint64_t version = 0;
};

}  // namespace ringside::session
