#include "analysis/patches.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "analysis/wording.h"

namespace ringside::analysis {
namespace {

const scripts::Line* next_in_order(const scripts::Listing& listing, const scripts::Line& line) {
    const auto edge = std::ranges::find_if(line.edges, [](const scripts::Edge& candidate) {
        return candidate.kind == scripts::Edge::Kind::Next ||
               candidate.kind == scripts::Edge::Kind::Jump;
    });
    return edge == line.edges.end() ? nullptr : listing.find(edge->to);
}

}  // namespace

bool write_matches(const Ledger& ledger, const Write& write, std::string_view query) {
    if (query.empty()) return true;
    const scripts::Profile& profile = ledger.profile();
    const scripts::Line* line = line_of(ledger.session(), write);
    return has_words(fmt::format("{} {} {} ${:04X} {} {}", actor_text(profile, write),
                                 line ? line->op() : "", profile.address_text(write.target),
                                 write.target, clock_text(profile, write.clock),
                                 write.scene < 0 ? "" : profile.scenes[write.scene].name),
                     query);
}

std::vector<TableRow> configuration_table(const Ledger& ledger) {
    const session::Session& session = ledger.session();
    std::vector<TableRow> rows;
    for (const scripts::Field* field : table_fields(ledger.profile())) {
        TableRow row{field, field_text(session.listing(), *field, session.console())};
        for (uint32_t i = 0; i < field->size(); i++) {
            const Write* write = ledger.last_write(*field->address + i, session.cycle());
            if (!write) continue;
            if (!row.last_write || write->cycle > row.last_write->cycle) row.last_write = write;
            if (write->old_value == write->new_value) continue;
            if (!row.last_change || write->cycle > row.last_change->cycle) row.last_change = write;
        }
        rows.push_back(std::move(row));
    }
    return rows;
}

std::vector<const scripts::Line*> patches_to_come(const session::Session& session) {
    const scripts::Profile& profile = *session.profile();
    const scripts::Listing& listing = session.listing();
    std::vector<const scripts::Line*> patches;
    for (size_t tier = 0; tier < profile.tiers.size(); tier++) {
        const scripts::ThreadStatus status =
            scripts::thread_status(profile, session.trace(), session.console(), tier);
        const scripts::Line* line = status.position ? listing.find(*status.position) : nullptr;
        const std::optional<scripts::Fetch>& last = session.trace().thread(tier).last;
        const bool has_run =
            line && last && last->position == line->position && last->cycle < session.cycle();
        if (has_run) line = next_in_order(listing, *line);
        for (std::set<const scripts::Line*> seen; line && seen.insert(line).second;
             line = next_in_order(listing, *line)) {
            if (line->time && !line->writes.empty()) patches.push_back(line);
        }
    }
    return patches;
}

}  // namespace ringside::analysis
