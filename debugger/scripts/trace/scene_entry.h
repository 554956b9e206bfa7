// Plays from power-on through a game's menus, as its profile describes.
#pragma once

#include <cstddef>

#include "formats/movies/movie.h"
#include "ringside/console.h"
#include "scripts/profile/profile.h"

namespace ringside::scripts {

// Takes a console that has just been powered on, and leaves it, with no button held, before the
// frame in which the scene's first script instruction runs. Throws Error if that never comes.
// Returns the input that it used: pads, and the pokes that changed a byte.
formats::Movie enter_scene(Console& console, const ProfilePointer& profile, size_t scene);

}  // namespace ringside::scripts
