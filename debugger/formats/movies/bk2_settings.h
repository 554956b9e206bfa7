// A BK2's SyncSettings.json: how BizHawk's core was set up.
#pragma once

#include <array>
#include <string_view>

#include "formats/movies/movie.h"

namespace ringside::formats {

// Gives the movie the hardware that the settings name, and warnings of those that are not honoured.
// Returns which of the console's ports have something plugged in.
std::array<bool, 2> read_bk2_settings(std::string_view json, Movie& movie);

}  // namespace ringside::formats
