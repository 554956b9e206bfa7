// Putting an edited ROM into a running game.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "ringside/rom.h"
#include "scripts/listing/listing.h"

namespace ringside::session {
class Session;
}  // namespace ringside::session

namespace ringside::analysis {

// Bytecode that the game has already copied to RAM is changed too.
void install_rom(session::Session& session, const std::shared_ptr<const Rom>& rom);

// The frame from which history must run again for the game to meet every change since `before`:
// the last start of each changed script, the last store of each changed pointer, and the last read
// of each changed field. Nothing if history holds none of those.
std::optional<uint64_t> frame_before_changes(const session::Session& session,
                                             const scripts::Listing& before, const Rom& after);

}  // namespace ringside::analysis
