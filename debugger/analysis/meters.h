// Numbers that the game hides: an expression now, the frames until one comes true, and either over
// the last few seconds.
#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "session/session.h"
#include "session/workspace.h"

namespace ringside::analysis {

struct Meter : scripts::Reading {
    static constexpr int64_t kHorizon = 120;  // frames that a countdown looks ahead

    // Throws Error if an expression is wrong.
    static Meter of(const session::Watch& watch, const Names& names);
    std::string text(std::optional<int64_t> reading) const;

    bool counts_down = false;  // to the first frame that ends with `value` true
};

std::vector<Meter> meters_of(const scripts::Profile& profile);

// Reads meters at a session's present moment. It remembers the frames that it has looked at, past
// and future, so following a running game costs about one extra frame for each frame played.
class MeterReader {
public:
    static constexpr uint64_t kPlotFrames = 300;

    MeterReader(const session::Session& session, std::vector<Meter> meters);

    const std::vector<Meter>& meters() const { return meters_; }
    // A countdown has no reading if nothing happens within its horizon. While the game plays, a new
    // future is explored over several frames, and the old one counts down meanwhile.
    std::optional<int64_t> now(size_t meter);
    // At the start of each recent frame, the present one last. No reading counts as the horizon.
    std::vector<int64_t> plot(size_t meter);

private:
    // The values of all meters at the start of consecutive frames.
    struct Samples {
        uint64_t end() const { return first + rows.size(); }
        void restart(history::Playhead from);

        uint64_t first = 0;
        std::deque<std::vector<int64_t>> rows;
        std::optional<history::Playhead> next;  // at the start of frame end() - 1, or within it
    };

    void sample(Samples& samples, uint64_t first, uint64_t last) const;
    void look_ahead();
    std::optional<int64_t> frames_until(size_t meter);
    void look_back(uint64_t first, uint64_t last);

    const session::Session& session_;
    std::vector<Meter> meters_;
    Samples past_;
    Samples future_;
    uint64_t past_version_ = 0;
    uint64_t future_version_ = 0;
    std::optional<uint64_t> looked_ahead_in_;   // a frame
    std::vector<std::optional<uint64_t>> due_;  // by meter: the frame that it counts down to
};

}  // namespace ringside::analysis
