// History by tier: which script ran when, and where chance chose.
#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <string>
#include <vector>

#include "session/session.h"

namespace ringside::analysis {

class Timeline {
public:
    // One run of a script, from its first instruction.
    struct Block : session::ScriptEvent {
        uint64_t end_frame = 0;  // the first that it does not cover
    };
    struct Lane {
        size_t tier = 0;
        size_t instance = 0;
        bool is_open = false;    // its last block is still running
        bool has_ended = false;  // its last instruction ends a script
        std::deque<Block> blocks{};
        std::deque<session::ScriptEvent> choices{};
    };

    explicit Timeline(const session::Session& session) : session_(session) {}

    // Up to the end of history. Each call reads only what is new since the last.
    const std::vector<Lane>& lanes();
    // The same lanes for the frames after that, if the input stays as it is.
    std::vector<Lane> forecast(uint64_t frames);

private:
    void restart();

    const session::Session& session_;
    std::vector<Lane> lanes_;
    uint64_t version_ = 0;
    uint64_t read_until_ = 0;  // a cycle
};

// Of any journal, such as another branch's.
std::vector<Timeline::Lane> lanes_of(const scripts::Profile& profile,
                                     const session::Journal& journal);

// The tier's name, or that of its instance.
const std::string& lane_name(const scripts::Profile& profile, const Timeline::Lane& lane);
// "special", "$16 (jab)", or the label of a script that has no id.
std::string block_name(const session::Session& session, const Timeline::Block& block);

}  // namespace ringside::analysis
