// Plays from power-on through a game's menus, as its profile describes.
#pragma once

#include <cstddef>
#include <cstdint>

#include "formats/movies/movie.h"
#include "ringside/console.h"
#include "scripts/profile/profile.h"

namespace ringside::scripts {

// Takes a console that has just been powered on, and leaves it, with no button held, before the
// frame in which the scene's first script instruction runs. Throws Error if that never comes.
// Returns the input that it used: pads, and the pokes that changed a byte.
// A later round is reached by playing the earlier ones unattended, and Movie::scene then reads
// "name round 2".
formats::Movie enter_scene(Console& console, const ProfilePointer& profile, size_t scene,
                           int64_t round = 1);

}  // namespace ringside::scripts
