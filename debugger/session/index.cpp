#include "session/index.h"

namespace ringside::session {

void Index::restart(const TracedPlayhead& start, const scripts::ProfilePointer& profile) {
    first = start;
    last = first.point();
    journal = Journal(first.console, profile);
    for (Recorder* recorder : recorders.all()) recorder->forget_after(0);
    version++;
}

void Index::forget_after(const history::Point& point) {
    if (last <= point) return;
    last = point;
    journal.forget_after(point.cycle);
    for (Recorder* recorder : recorders.all()) recorder->forget_after(point.cycle);
    version++;
}

void Index::forget_before(const TracedPlayhead& start) {
    first = start;
    journal.forget_before(first.console.cycle());
    for (Recorder* recorder : recorders.all()) recorder->forget_before(first.console.cycle());
}

size_t Index::bytes() const {
    size_t total = journal.bytes();
    for (const Recorder* recorder : recorders.all()) total += recorder->bytes();
    return total;
}

}  // namespace ringside::session
