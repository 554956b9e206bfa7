// Finds the tables that point to scripts. The entries that the run used were followed there from
// ROM; a table is then taken to go on for as long as its entries look like those.
#pragma once

#include <vector>

#include "discovery/findings/interpreter.h"

namespace ringside::discovery {

// The two lists are in the same order, and the candidates' instructions are known.
void add_pointer_tables(std::vector<Candidate>& candidates,
                        const std::vector<Interpreter>& interpreters, const Survey& survey,
                        const Rom& rom);

}  // namespace ringside::discovery
