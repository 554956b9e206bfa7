// How the analyses name things, alike in the window and on the command line.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

#include "analysis/ledger.h"

namespace ringside::analysis {

// The listing of the scene that a record was made in.
const scripts::Listing& listing_for(const session::Session& session, int scene);
// Null for the engine's acts.
const scripts::Line* line_of(const session::Session& session, const Act& act);

// "0:20"; empty if the profile has no clock.
std::string clock_text(const scripts::Profile& profile, int64_t clock);
// "match 3:9AD0", or "engine code at E:B15A".
std::string actor_text(const scripts::Profile& profile, const Act& act);
// "special", or "$16".
std::string id_text(const scripts::Listing& listing, size_t tier, int64_t id);
// "behavior special", or "animation $16".
std::string script_text(const scripts::Listing& listing, size_t tier, int64_t id);
// "1 frame", "20 frames".
std::string frames_text(uint64_t frames);
// What a random instruction chose: "anim_rnd took $15".
std::string choice_text(const session::Session& session, const scripts::Fetch& choice);
// The field's values as they are now, in a row.
std::string field_text(const scripts::Listing& listing, const scripts::Field& field,
                       const Console& console);
// Whether the text has each word of the query, in either letter case.
bool has_words(std::string_view text, std::string_view query);

}  // namespace ringside::analysis
