#include "discovery/opcodes/dispatch.h"

#include <algorithm>
#include <cstdlib>
#include <map>

namespace ringside::discovery {
namespace {

constexpr int kFarthestHandler = 0x1800;

struct TableEntryUse {
    HandlerRun::Jump jump{};
    uint32_t high = 0;
    bool is_seen = false;
};
using JumpTable = std::map<uint32_t, TableEntryUse>;  // by the offset of the low byte

// Nothing says how long a jump table is. It ends where something else is known to begin, or at the
// first entry past those seen that leads to no likely place.
std::set<uint32_t> true_entries(uint32_t start, const JumpTable& table, const Survey& survey) {
    const auto& [first, first_use] = *table.begin();
    const int64_t to_high = int64_t{first_use.high} - first;
    uint64_t end = std::abs(to_high) > 1 ? start + std::abs(to_high) : UINT32_MAX;
    const auto next_table = survey.jump_tables.upper_bound(start + 1);
    if (next_table != survey.jump_tables.end()) end = std::min<uint64_t>(end, *next_table);

    uint32_t last_seen = 0;
    std::vector<uint16_t> handlers;
    for (const auto& [entry, use] : table) {
        if (use.is_seen) last_seen = entry, handlers.push_back(use.jump.target.address);
    }
    std::set<uint32_t> entries;
    for (const auto& [entry, use] : table) {
        const Place& target = use.jump.target;
        const uint32_t offset = target.position.value;
        const auto is_near = [&](uint16_t it) {
            return std::abs(it - target.address) < kFarthestHandler;
        };
        const bool is_likely = !target.position.in_ram && !survey.is_code[entry] &&
                               (survey.is_instruction[offset] || !survey.is_code[offset]) &&
                               (handlers.empty() || std::ranges::any_of(handlers, is_near));
        const bool is_null = target.address <= 1;
        if (entry > last_seen && (entry >= end || (!is_likely && !is_null))) break;
        if (!is_likely && !use.is_seen) continue;
        entries.insert(entry);
        handlers.push_back(target.address);
        if (!target.position.in_ram && offset > entry) end = std::min<uint64_t>(end, offset);
    }
    return entries;
}

const HandlerRun* first_trial(const OpcodeOutcomes& outcomes) {
    const std::optional<HandlerRun>& run = outcomes.tried.front().run;
    return run ? &*run : nullptr;
}

// A branch that some value takes more than once counts something, and chooses no handler.
std::set<uint16_t> counting_branches(const OutcomesByValue& outcomes) {
    std::set<uint16_t> counting;
    for (const OpcodeOutcomes& value : outcomes) {
        std::set<uint16_t> passed;
        for (const HandlerRun::Decision& decision : first_trial(value)->decisions) {
            if (!passed.insert(decision.address).second) counting.insert(decision.address);
        }
    }
    return counting;
}

// Doubling an opcode to index a table loses its top bit, and no script is written with it set.
void drop_twins(std::vector<Handler>& handlers, const OutcomesByValue& outcomes) {
    for (const Handler& handler : handlers) {
        for (const uint8_t value : handler.values) {
            const bool has_twin = std::ranges::binary_search(handler.values, value ^ 0x80);
            if (!handler.is_from_table || !has_twin || (value >= 0x80 && outcomes[value].runs != 0))
                return;
        }
    }
    for (Handler& handler : handlers) handler.values.resize(handler.values.size() / 2);
}

std::map<uint32_t, std::set<uint32_t>> entries_by_table(const OutcomesByValue& outcomes,
                                                        const Survey& survey) {
    std::map<uint32_t, JumpTable> tables;
    for (const OpcodeOutcomes& value : outcomes) {
        for (const HandlerRun::Jump& jump : first_trial(value)->jumps) {
            if (!jump.entry) continue;
            TableEntryUse& use = tables[jump.entry->table()][jump.entry->low];
            use = {jump, jump.entry->high, use.is_seen || value.runs != 0};
        }
    }
    std::map<uint32_t, std::set<uint32_t>> entries;
    for (const auto& [start, table] : tables) entries[start] = true_entries(start, table, survey);
    return entries;
}

}  // namespace

Dispatch find_dispatch(const OutcomesByValue& outcomes, const Survey& survey) {
    const std::set<uint16_t> counting = counting_branches(outcomes);
    auto entries = entries_by_table(outcomes, survey);
    Dispatch dispatch;
    std::set<uint16_t> branches;
    for (int value = 0; value < 256; ++value) {
        const HandlerRun& run = *first_trial(outcomes[value]);
        const bool is_past_table = std::ranges::any_of(run.jumps, [&](const HandlerRun::Jump& it) {
            return it.entry && !entries[it.entry->table()].contains(it.entry->low);
        });
        if (outcomes[value].runs == 0 && (run.has_crashed || is_past_table)) continue;

        Handler found;
        for (const HandlerRun::Decision& decision : run.decisions) {
            if (counting.contains(decision.address)) continue;
            found.path.push_back(decision.leads_to);
            branches.insert(decision.address);
        }
        for (const HandlerRun::Jump& jump : run.jumps) {
            if (std::ranges::count(found.path, jump.target) == 0) found.path.push_back(jump.target);
            if (jump.entry) dispatch.tables.insert(jump.entry->table());
            found.is_from_table = true;
        }
        auto handler = std::ranges::find(dispatch.handlers, found.path, &Handler::path);
        if (handler == dispatch.handlers.end()) handler = dispatch.handlers.insert(handler, found);
        handler->values.push_back(value);
    }
    drop_twins(dispatch.handlers, outcomes);
    dispatch.branches = branches.size();
    return dispatch;
}

}  // namespace ringside::discovery
