// FCEUX hides the vertical blank from a game for two frames after power-on and after each reset.
// A game that waits for it therefore starts up to two frames later there than on a console, and
// FCEUX's movies have that many more lines. These functions measure the delay on the cart itself.
#pragma once

#include <memory>

#include "formats/movies/movie.h"

namespace ringside::formats {

// Each undoes the other, and leaves alone a movie that already has that timing.
Movie with_console_timing(Movie movie, const std::shared_ptr<const Rom>& rom);
Movie with_fceux_timing(Movie movie, const std::shared_ptr<const Rom>& rom);

}  // namespace ringside::formats
