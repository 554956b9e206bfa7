#include "combat/attacks.h"

#include <algorithm>
#include <array>
#include <set>
#include <utility>

#include "combat/attack_watch.h"
#include "combat/moves.h"

namespace ringside::combat {
namespace {

bool leads_to_blow(const scripts::Listing& listing, scripts::Position start) {
    const scripts::Combat& combat = *listing.profile().combat;
    std::set<scripts::Position> reached{start};
    for (std::vector<scripts::Position> waiting{start}; !waiting.empty();) {
        const scripts::Line* line = listing.find(waiting.back());
        waiting.pop_back();
        if (!line) continue;
        if (line->op() == combat.blow) return true;
        for (const scripts::Edge& edge : line->edges) {
            if (edge.tier == combat.tier && reached.insert(edge.to).second) {
                waiting.push_back(edge.to);
            }
        }
    }
    return false;
}

}  // namespace

std::vector<Attack> attacks_of(const scripts::Listing& listing) {
    const scripts::Combat& combat = combat_of(listing.profile());
    std::map<int64_t, Attack> by_id;
    for (const auto& [position, line] : listing.lines()) {
        if (line.tier != combat.started_by || !line.opcode) continue;
        for (const scripts::Value& value : line.values) {
            const scripts::ValueType& type = *line.opcode->operands[value.operand].type;
            if (type.tier != combat.tier || type.is_target()) continue;
            const scripts::Script* script = listing.script_with_id(combat.tier, value.number);
            if (!script || by_id.contains(value.number)) continue;
            by_id[value.number] = {value.number, listing.value_text(type, value.number),
                                   script->start, leads_to_blow(listing, script->start)};
        }
    }
    std::vector<Attack> attacks;
    attacks.reserve(by_id.size());
    for (const auto& [id, attack] : by_id) attacks.push_back(attack);
    return attacks;
}

void apply_settings(std::span<const scripts::Combat::Setting> settings, Console& console,
                    int64_t id) {
    const std::array variables{id};
    for (const scripts::Combat::Setting& setting : settings) {
        const int64_t value = setting.value.evaluate({.console = &console, .variables = variables});
        console.poke(Space::Cpu, setting.address, value);
    }
}

AttackStarts::AttackStarts(search::Future future, scripts::ProfilePointer profile,
                           std::span<const Attack> attacks, search::Search& search)
    : profile_(std::move(profile)) {
    const scripts::Combat& combat = *profile_->combat;
    const std::optional<size_t> scene = profile_->current_scene(future.console);
    AttackWatch watch(profile_);
    search.begin_stage(combat.frame_limit);
    for (uint64_t frames = 0; frames < combat.frame_limit; ++frames, search.advance()) {
        search.throw_if_cancelled();
        apply_settings(combat.evade, future.console);
        const std::optional<search::Future> before = idle_ ? std::nullopt : std::optional(future);
        future.step(combat.buttons.evaluate(future.console), &watch);
        if (profile_->current_scene(future.console) != scene) break;
        if (before && watch.has_chooser_run) idle_ = before;

        const std::optional<int64_t> id = std::exchange(watch.started, std::nullopt);
        const bool is_chosen = std::exchange(watch.has_chooser_run, false);
        if (!id || !is_chosen || std::ranges::count(attacks, *id, &Attack::id) == 0) continue;
        seen_.try_emplace(*id, future);
        if (seen_.size() == attacks.size()) break;
    }
}

std::optional<search::Future> AttackStarts::seen(const Attack& attack) const {
    const auto found = seen_.find(attack.id);
    return found == seen_.end() ? std::nullopt : std::optional(found->second);
}

std::optional<search::Future> AttackStarts::forced(const Attack& attack) const {
    const scripts::Combat& combat = *profile_->combat;
    if (!idle_ || combat.start.empty()) return std::nullopt;
    search::Future future = *idle_;
    apply_settings(combat.start, future.console, attack.id);
    future.step();
    return future;
}

}  // namespace ringside::combat
