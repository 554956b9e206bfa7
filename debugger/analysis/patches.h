// Views of the ledger: filtered, by field, and what is still to come.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/ledger.h"

namespace ringside::analysis {

// Whether the write's tier, address, opcode, field, scene and clock have each word of the query.
bool write_matches(const Ledger& ledger, const Write& write, std::string_view query);

struct TableRow {
    const scripts::Field* field = nullptr;
    std::string value;
    const Write* last_write = nullptr;
    const Write* last_change = nullptr;  // the same, if that write changed anything
};

// The configuration table at the session's present moment.
std::vector<TableRow> configuration_table(const Ledger& ledger);

// The patches that timed scripts have yet to reach from the present moment, in order.
std::vector<const scripts::Line*> patches_to_come(const session::Session& session);

}  // namespace ringside::analysis
