// A fight that nobody plays: the profile keeps the player from being hit, and starts each round.
#pragma once

#include "scripts/profile/profile.h"
#include "search/future.h"

namespace ringside::combat {

// For this future and its forks. False, with nothing changed, if the profile does not say how.
bool keep_standing(search::Future& future, const scripts::ProfilePointer& profile);

}  // namespace ringside::combat
