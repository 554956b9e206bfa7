// Trying every value of a game's source of randomness.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>

#include "scripts/profile/profile.h"
#include "search/future.h"

namespace ringside::search {

inline constexpr uint32_t kLuckValues = 256;

// Its address. Throws Error if the profile names none.
uint16_t luck_source(const scripts::Profile& profile);

// Calls `visit`, from many threads, with each of the shard's values and a fork that has it.
void for_each_luck(const Future& future, uint16_t source, Search& search,
                   const std::function<void(size_t, Future)>& visit);

}  // namespace ringside::search
