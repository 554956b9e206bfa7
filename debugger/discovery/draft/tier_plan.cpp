#include "discovery/draft/tier_plan.h"

#include <algorithm>
#include <map>

#include "discovery/watching/tally.h"
#include "scripts/listing/listing.h"

namespace ringside::discovery {
namespace {

std::bitset<256> find_spare_values(const Candidate& candidate) {
    constexpr size_t kManyValues = 16;
    std::map<int, std::bitset<256>> by_handler;
    for (const OpcodeFacts& it : candidate.opcodes) by_handler[it.handler].set(it.value);
    for (const OpcodeFacts& it : candidate.opcodes) {
        const bool has_effect = !it.effects.stores.empty() || it.effects.timer_offset.has_value() ||
                                it.shape.length > 1;
        if (it.runs != 0 || has_effect) by_handler.erase(it.handler);
    }
    std::bitset<256> spare;
    for (const auto& [handler, values] : by_handler) {
        if (values.count() > kManyValues) spare |= values;
    }
    return spare;
}

class Pruner {
public:
    Pruner(std::vector<TierPlan>& plans, const scripts::Listing& listing,
           const Discovery& discovery)
        : plans_(plans), listing_(listing), discovery_(discovery) {
        for (size_t tier = 0; tier < plans.size(); ++tier) {
            for (const Place& place : plans[tier].candidate->instructions)
                ran_in_.emplace(place.position, tier);
        }
        for (const auto& [position, line] : listing.lines()) {
            for (const scripts::Edge& edge : line.edges)
                arrivals_.emplace(edge.to, std::pair(&line, edge.kind));
        }
    }

    bool prune() {
        // Where two unseen lines overlap, one of them may yet prove wrong for a better reason.
        std::vector<const scripts::Line*> doubtful;
        const scripts::Line* previous = nullptr;
        for (const auto& [position, line] : listing_.lines()) {
            if (!line.is_data && (!line.opcode || (!has_run(line) && is_unlikely(line))))
                condemn(line);
            if (previous && previous->end() > position) {
                if (has_run(*previous) == has_run(line) && !line.is_data) {
                    doubtful.push_back(&line);
                } else {
                    condemn(has_run(*previous) ? line : *previous);
                }
            }
            if (!previous || line.end() > previous->end()) previous = &line;
        }
        if (pending_.empty()) {
            for (const scripts::Line* line : doubtful) condemn(*line);
        }
        for (TierPlan& plan : plans_) {
            if (pending_.empty())
                std::erase_if(plan.stops, [&](scripts::Position it) { return !listing_.find(it); });
        }
        const bool has_changes = !pending_.empty();
        while (!pending_.empty()) {
            const scripts::Line& line = *pending_.back();
            pending_.pop_back();
            cut_off(line);
        }
        return has_changes;
    }

private:
    bool has_run(const scripts::Line& line) const {
        const auto [first, end] = ran_in_.equal_range(line.position);
        return !line.is_data &&
               std::any_of(first, end, [&](const auto& it) { return it.second == line.tier; });
    }

    // It lies on something else, or is one of the many values that the dispatch merely lets by.
    bool is_unlikely(const scripts::Line& line) const {
        if (plans_[line.tier].spare_values[line.bytes[0]]) return true;
        const auto ran = ran_in_.lower_bound(line.position);
        if (ran != ran_in_.end() && ran->first < line.end()) return true;
        // A handler may have looked ahead at it. If it was read otherwise and never ran, it is
        // data.
        constexpr uint32_t kLookAhead = 10;
        const bool may_be_looked_at =
            ran != ran_in_.begin() && line.position < std::prev(ran)->first + kLookAhead;
        if (!line.position.in_ram && discovery_.is_read[line.position.value] && !may_be_looked_at)
            return true;
        const auto offset = listing_.profile().layout.stored_at(line.position);
        for (size_t i = 0; offset && i < line.bytes.size(); ++i) {
            if (*offset + i < discovery_.is_code.size() && discovery_.is_code[*offset + i])
                return true;
        }
        return false;
    }

    void condemn(const scripts::Line& line) {
        if (condemned_.insert(line.position).second) pending_.push_back(&line);
    }

    // All that leads only to a mistake is one too, back to an instruction that has run.
    void cut_off(const scripts::Line& line) {
        TierPlan& plan = plans_[line.tier];
        if (line.is_data) return dissolve_table(plan, line.position);
        plan.drop_start(line.position);
        for (auto [it, end] = arrivals_.equal_range(line.position); it != end; ++it) {
            const auto& [from, kind] = it->second;
            if (from->tier != line.tier) continue;
            if (from->is_data) {
                plans_[from->tier].drop_start(line.position);
            } else if (kind == scripts::Edge::Kind::Next && (has_run(*from) || ends_well(*from))) {
                plans_[from->tier].stops.insert(from->position);
            } else {
                condemn(*from);
            }
        }
    }

    // A branch or a call may be one that never comes back.
    static bool ends_well(const scripts::Line& line) {
        return line.opcode && line.opcode->flow != scripts::Flow::Next;
    }

    static void dissolve_table(TierPlan& plan, scripts::Position position) {
        std::erase_if(plan.tables, [&](const PointerTable& table) {
            const size_t size = table.scripts.size() * (table.high ? 1 : 2);
            const bool is_here = position.value - table.low < size ||
                                 (table.high && position.value - *table.high < size);
            for (const auto& script : table.scripts) {
                if (is_here && script) plan.likely_roots.insert(*script);
            }
            return is_here;
        });
    }

    std::vector<TierPlan>& plans_;
    const scripts::Listing& listing_;
    const Discovery& discovery_;
    std::multimap<scripts::Position, size_t> ran_in_;
    std::multimap<scripts::Position, std::pair<const scripts::Line*, scripts::Edge::Kind>>
        arrivals_;
    std::set<scripts::Position> condemned_;
    std::vector<const scripts::Line*> pending_;
};

}  // namespace

TierPlan::TierPlan(const Candidate& source, const scripts::Layout& layout)
    : candidate(&source), roots(source.starts), stops(source.misfits) {
    Tally<uint32_t> banks;
    for (const Place& place : source.instructions) {
        const uint32_t own = layout.bank(place.position);
        if (!place.position.in_ram && std::ranges::count(layout.fixed_banks, own) == 0)
            banks.add(own);
    }
    bank = banks.commonest();
    spare_values = find_spare_values(source);
    const auto is_in_view = [&](const std::optional<scripts::Position>& position) {
        return !position ||
               layout.position(bank.value_or(0), layout.address(*position)) == position;
    };
    std::set<uint32_t> listed;
    for (const PointerTable& table : source.tables) {
        const size_t holes = std::ranges::count(table.scripts, std::optional<scripts::Position>());
        const bool is_table = table.scripts.size() > 1 && holes * 2 <= table.scripts.size();
        if (is_table && is_in_view(scripts::Position::rom(table.low)) &&
            std::ranges::all_of(table.scripts, is_in_view) && !listed.contains(table.low)) {
            tables.push_back(table);
            for (size_t i = 0; i < table.scripts.size(); ++i)
                listed.insert(table.low + i * (table.high ? 1 : 2));
            continue;
        }
        for (const auto& script : table.scripts) {
            if (script) likely_roots.insert(*script);
        }
    }
}

void TierPlan::drop_start(scripts::Position position) {
    std::erase_if(roots, [&](const ScriptEntry& root) { return root.position == position; });
    likely_roots.erase(position);
    for (PointerTable& table : tables) {
        std::ranges::replace(table.scripts, std::optional(position),
                             std::optional<scripts::Position>());
        while (!table.scripts.empty() && !table.scripts.back()) table.scripts.pop_back();
    }
    std::erase_if(tables, [](const PointerTable& table) { return table.scripts.empty(); });
}

bool prune(std::vector<TierPlan>& plans, const scripts::ProfilePointer& profile,
           const Discovery& discovery) {
    const scripts::Listing listing(profile, discovery.rom);
    return Pruner(plans, listing, discovery).prune();
}

}  // namespace ringside::discovery
