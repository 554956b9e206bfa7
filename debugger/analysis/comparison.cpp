#include "analysis/comparison.h"

#include <algorithm>

#include "session/replays.h"

namespace ringside::analysis {
namespace {

using Events = std::vector<session::ScriptEvent>;

Events events_in(const session::Journal& journal, const Timeline::Lane& lane, uint64_t first_frame,
                 uint64_t end_frame) {
    Events events;
    for (const session::ScriptEvent& event : journal.events()) {
        const bool is_in_lane = event.tier == lane.tier && event.instance == lane.instance;
        if (is_in_lane && event.frame >= first_frame && event.frame < end_frame) {
            events.push_back(event);
        }
    }
    return events;
}

std::optional<Comparison::Difference> first_difference(const Events& ours, const Events& theirs) {
    const auto [a, b] =
        std::ranges::mismatch(ours, theirs, [](const scripts::Fetch& x, const scripts::Fetch& y) {
            return x.frame == y.frame && x.position == y.position && x.pick == y.pick;
        });
    if (a == ours.end() && b == theirs.end()) return std::nullopt;
    Comparison::Difference difference{UINT64_MAX, {}, {}};
    if (a != ours.end()) difference = {a->frame, *a, {}};
    if (b != theirs.end()) {
        difference = {std::min<uint64_t>(difference.frame, b->frame), difference.ours, *b};
    }
    return difference;
}

}  // namespace

BranchComparer::BranchComparer(const session::History& history, history::BranchId other)
    : profile_(history.profile()) {
    const history::Tree& tree = history.tree();
    const history::BranchId current = tree.current().id;
    const history::Point from =
        tree.parting_of(current, other)
            .value_or(std::max(tree.root(current).start, tree.root(other).start));
    for (const history::BranchId id : {current, other}) {
        sides_.push_back(
            {history.playhead_at(from.cycle, id), tree.recording_of(id), tree.branch(id).end});
    }
}

session::Journal BranchComparer::journal_of(const Side& side, uint64_t end_frame,
                                            const std::function<void()>& on_frame) const {
    const uint64_t first = side.start.console.frame();
    const session::Journal no_past(side.start.console, profile_);
    return session::journal_ahead(side.start, side.recording,
                                  end_frame - std::min(end_frame, first), profile_, no_past,
                                  on_frame);
}

Comparison BranchComparer::run(const std::function<void()>& on_frame) const {
    const Side& ours = sides_[0];
    const Side& theirs = sides_[1];
    const uint64_t first = std::max(ours.start.console.frame(), theirs.start.console.frame());
    const uint64_t end = std::min(theirs.end.frame, first + kMostFrames);
    const uint64_t shared_end = std::min(ours.end.frame, end);
    const session::Journal our_journal = journal_of(ours, shared_end, on_frame);
    const session::Journal their_journal = journal_of(theirs, end, on_frame);

    Comparison comparison{first, end, lanes_of(*profile_, their_journal), {}};
    for (const Timeline::Lane& lane : comparison.lanes) {
        comparison.differences.push_back(
            first_difference(events_in(our_journal, lane, first, shared_end),
                             events_in(their_journal, lane, first, shared_end)));
    }
    return comparison;
}

}  // namespace ringside::analysis
