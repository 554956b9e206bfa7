// Moves as users name them, and frames as they read them.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "scripts/profile/profile.h"

namespace ringside::combat {

// Throws Error if the profile has no [combat].
const scripts::Combat& combat_of(const scripts::Profile& profile);

// A list such as "L,UB,duck": buttons to hold for `hold` frames, or moves of the profile, which
// may be null. Text with a colon is one input list, such as "0:D,2:,4:D,9:". Throws Error.
std::vector<formats::ButtonSequence> parse_moves(std::string_view text, uint32_t hold,
                                                 const scripts::Profile* profile);

// A set of frames, which are added in rising order.
class FrameSet {
public:
    struct Run {
        int64_t first = 0;
        int64_t last = 0;

        bool operator==(const Run&) const = default;
    };

    void add(int64_t frame);
    bool empty() const { return runs_.empty(); }
    const std::vector<Run>& runs() const { return runs_; }
    // Such as "3..9 14". A spreadsheet would take "3-9" for a date.
    std::string text() const;

private:
    std::vector<Run> runs_;
};

}  // namespace ringside::combat
