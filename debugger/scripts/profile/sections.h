// The readers of a profile's sections, in the order in which they run. Each may use what the
// earlier ones have read.
#pragma once

#include <string_view>

#include "scripts/profile/profile.h"
#include "scripts/profile/section.h"

namespace ringside::scripts {

void read_cart(const Section& root, Profile& profile);
void read_tier_names(const Section& root, Profile& profile);
void read_types(const Section& root, Profile& profile);
void read_fields(const Section& root, Profile& profile);
void read_scenes(const Section& root, Profile& profile);
void read_tiers(const Section& root, Profile& profile);
void read_readings(const Section& root, Profile& profile);
void read_bookkeeping(const Section& root, Profile& profile);
void read_combat(const Section& root, Profile& profile);

// Parts that several sections share.
void read_opcodes(const Section& tier_table, const Profile& profile, Tier& tier);
Hook read_hook(const Section& position, const Section& when, const Profile& profile);
ValueNames read_value_names(const Section& table);
// A built-in type or one of the profile's; null if there is none.
TypePointer find_type(const Profile& profile, std::string_view name);
// The profile's names, plus `random`, `instance`, `number` and the scene values.
Names names_with_variables(const Profile& profile);

}  // namespace ringside::scripts
