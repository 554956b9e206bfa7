// A discovery with its draft, and the checks that every draft must pass.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>

#include "discovery/discovery.h"
#include "game/launch.h"
#include "scripts/profile/profile.h"

namespace ringside::test {

struct Discovered {
    Discovered(const game::LaunchOptions& options, uint64_t frames);

    // Throws Error if there is none.
    const discovery::Candidate& fetching_at(uint32_t prg_offset) const;
    size_t script_count() const;
    // The listing has no unknown opcode and no overlap, and assembles to the same ROM.
    void expect_sound_listing() const;
    // Each fetch of the run is where the draft says that it will be.
    void expect_draft_foretells_run() const;

    game::Launch launched;
    discovery::Playback playback;
    discovery::Discovery found;
    std::string draft;
    scripts::ProfilePointer profile;
};

// "00:1 01:2 10-1F:3 20:?", where ? is a length that varies, as 0.
std::map<uint8_t, int> lengths_from(std::string_view text);
// The same, of the values that `wanted` has; -1 for one of which nothing is known.
std::map<uint8_t, int> lengths_of(const discovery::Candidate& candidate,
                                  const std::map<uint8_t, int>& wanted);

}  // namespace ringside::test
