// All the queries, by name.
#pragma once

#include <string_view>

#include "game/launch.h"
#include "ringside/query.h"

namespace ringside::queries {

// Asks about a game that is under way, such as present_of() gives; or, if that is null, about the
// one that the options name.
Status ask(std::string_view name, const Options& options, const game::Launch* present, Sink& sink);
Answer ask(std::string_view name, const Options& options, const game::Launch* present);

}  // namespace ringside::queries
