// Turns candidates into the text of a profile, meant to be read and corrected by hand. Each opcode
// is one line, with a comment that says what was seen and what was only tried.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "discovery/discovery.h"

namespace ringside::discovery {

// The numbers of the candidates that are scripts.
std::vector<size_t> scripts_of(const Discovery& discovery);

// A tier for each chosen candidate. Those that are only `mentioned` get a tier with no hook, which
// is neither traced nor listed. Whatever would list as an unknown opcode or an overlap is left out.
std::string draft_profile(const Discovery& discovery, std::string_view game,
                          std::span<const size_t> chosen, std::span<const size_t> mentioned = {});

}  // namespace ringside::discovery
