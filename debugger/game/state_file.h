// Which saved states a game accepts.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>

#include "game/game.h"
#include "ringside/console.h"

namespace ringside::game {

// As Console::load_state(), but a patched game also takes the states of its unpatched ROM.
// Returns a warning if the state was not made with just this ROM.
std::optional<std::string> load_state_of(const Game& game, Console& console,
                                         std::span<const uint8_t> state, StateMatch match);

}  // namespace ringside::game
