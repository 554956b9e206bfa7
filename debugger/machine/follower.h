// A copy of a session's console that trails it through history. While a game plays, that costs one
// more frame for each frame, where a replay would start from a snapshot every time.
#pragma once

#include <cstdint>

#include "session/session.h"

namespace ringside::machine {

class Follower {
public:
    Follower(const session::Session& session, uint64_t from_cycle) : session_(session) {
        jump(from_cycle);
    }

    const history::Playhead& playhead() const { return playhead_; }
    void move_to(uint64_t cycle);
    // Shows the observer all that lies between here and the session's present moment, unless the
    // session has gone back or far ahead.
    void catch_up(Observer& observer);

private:
    void jump(uint64_t cycle);
    void run_to(uint64_t cycle, Observer* observer);
    bool is_within_reach(uint64_t cycle) const;
    bool is_stale() const;
    void note_version();

    const session::Session& session_;
    history::Playhead playhead_{session_.console()};
    uint64_t history_version_ = 0;
    uint64_t future_version_ = 0;
    bool may_miss_edits_ = false;  // they are made at the end of history, which it had reached
};

// The cycle at which the frame began that is this many before the present one.
uint64_t frames_ago(const session::Session& session, uint64_t frames);

// Tells a view when what it shows is out of date.
class ChangeDetector {
public:
    bool has_changed(const session::Session& session);
    void forget() { cycle_.reset(); }

private:
    std::optional<uint64_t> cycle_;
    uint64_t version_ = 0;
};

}  // namespace ringside::machine
