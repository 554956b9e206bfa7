// Sorts the 256 values by the path that each takes through the dispatch, whatever its kind: table,
// chain of comparisons, ranges or bit fields.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <set>
#include <vector>

#include "discovery/opcodes/outcome.h"
#include "discovery/watching/survey.h"

namespace ringside::discovery {

// What is known of one value.
struct OpcodeOutcomes {
    Outcomes seen;
    Outcomes tried;
    uint64_t runs = 0;
};
using OutcomesByValue = std::array<OpcodeOutcomes, 256>;

// The values that go to one handler.
struct Handler {
    std::vector<uint8_t> values;
    std::vector<Place> path;  // where each decision led
    bool is_from_table = false;
};

struct Dispatch {
    std::vector<Handler> handlers;  // without the values that crash or lie past a table's end
    std::set<uint32_t> tables;      // PRG offsets
    size_t branches = 0;
};

Dispatch find_dispatch(const OutcomesByValue& outcomes, const Survey& survey);

}  // namespace ringside::discovery
