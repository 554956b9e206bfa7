#include "machine/follower.h"

#include <algorithm>
#include <utility>

namespace ringside::machine {
namespace {

// Two seconds. A longer gap is a seek, and not play.
constexpr uint64_t kLongestRun = 3'600'000;

}  // namespace

void Follower::move_to(uint64_t cycle) {
    if (is_stale() || !is_within_reach(cycle)) return jump(cycle);
    run_to(cycle, nullptr);
}

void Follower::catch_up(Observer& observer) {
    if (!is_within_reach(session_.cycle())) return jump(session_.cycle());
    if (is_stale()) jump(playhead_.console.cycle());
    run_to(session_.cycle(), &observer);
}

void Follower::jump(uint64_t cycle) {
    playhead_ = session_.history().playhead_at(cycle);
    note_version();
}

void Follower::run_to(uint64_t cycle, Observer* observer) {
    while (playhead_.console.cycle() < cycle) {
        session_.history().advance(playhead_, {.observer = observer, .until_cycle = cycle});
    }
    note_version();
}

bool Follower::is_within_reach(uint64_t cycle) const {
    const uint64_t here = playhead_.console.cycle();
    return cycle >= here && cycle <= here + kLongestRun;
}

bool Follower::is_stale() const {
    return history_version_ != session_.history().version() ||
           (may_miss_edits_ && future_version_ != session_.input().version());
}

void Follower::note_version() {
    history_version_ = session_.history().version();
    future_version_ = session_.input().version();
    may_miss_edits_ = playhead_.console.cycle() >= session_.history().last_cycle();
}

uint64_t frames_ago(const session::Session& session, uint64_t frames) {
    return session.history().journal().start_of(session.frame() -
                                                std::min(session.frame(), frames));
}

bool ChangeDetector::has_changed(const session::Session& session) {
    const bool has_moved = std::exchange(cycle_, session.cycle()) != session.cycle();
    const uint64_t version = session.input().version();
    return std::exchange(version_, version) != version || has_moved;
}

}  // namespace ringside::machine
