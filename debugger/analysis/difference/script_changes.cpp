// Scripts are paired by following the same pointers in both games, so one that has moved is still
// recognised, and the branches and pointers that only follow it are not reported.
#include "analysis/difference/script_changes.h"

#include <algorithm>
#include <deque>
#include <map>
#include <set>

#include "analysis/difference/line_pairing.h"

namespace ringside::analysis {
namespace {

using Group = Difference::Group;

std::vector<scripts::Position> targets_of(const scripts::Line& line) {
    std::vector<scripts::Position> targets;
    for (const scripts::Token& token : line.tokens) {
        if (token.target) targets.push_back(*token.target);
    }
    return targets;
}

const scripts::Script* script_starting(const scripts::Listing& listing, scripts::Position start) {
    const scripts::Script* script = listing.script_of(start);
    return script && script->start == start ? script : nullptr;
}

class ScriptComparer {
public:
    ScriptComparer(const scripts::Listing& before, const scripts::Listing& after)
        : before_(before), after_(after) {}

    std::vector<Group> compare() {
        for (const auto& [position, line] : before_.lines()) {
            const scripts::Line* other = after_.find(position);
            if (line.is_data && other && other->is_data) pair_lines(line, *other);
        }
        pair_waiting_scripts();
        for (const scripts::Script& script : before_.scripts()) {
            waiting_.emplace_back(&script, script_starting(after_, script.start));
            pair_waiting_scripts();
        }
        for (const scripts::Script& script : before_.scripts()) report(&script, partners_[&script]);
        for (const scripts::Script& script : after_.scripts()) {
            if (!taken_.contains(&script)) report(nullptr, &script);
        }
        for (const auto& [position, line] : before_.lines()) {
            if (line.is_data && lines_.contains(position)) report_data(line);
        }
        return std::move(groups_);
    }

private:
    void pair_lines(const scripts::Line& old, const scripts::Line& now) {
        if (lines_.contains(old.position) || !paired_.insert(now.position).second) return;
        lines_[old.position] = &now;
        const std::vector<scripts::Position> from = targets_of(old);
        const std::vector<scripts::Position> to = targets_of(now);
        for (size_t i = 0; i < std::min(from.size(), to.size()); ++i) {
            // A pointer that now leads to another script of the old game has really changed.
            if (from[i] != to[i] && script_starting(before_, to[i]) &&
                is_untouched(*after_.find(to[i])))
                continue;
            waiting_.emplace_back(script_starting(before_, from[i]),
                                  script_starting(after_, to[i]));
        }
    }

    void pair_waiting_scripts() {
        for (; !waiting_.empty(); waiting_.pop_front()) {
            const auto [old, now] = waiting_.front();
            if (!old || !now || old->tier != now->tier || partners_.contains(old)) continue;
            if (!taken_.insert(now).second) continue;
            partners_[old] = now;
            for (const auto& [a, b] : pair_script_lines(before_, *old, after_, *now))
                pair_lines(*a, *b);
        }
    }

    // Whether both ROMs have the line's bytes in its place.
    bool is_untouched(const scripts::Line& line) const {
        const auto offset = before_.profile().layout.stored_at(line.position);
        const std::vector<uint8_t>& a = before_.rom()->prg;
        const std::vector<uint8_t>& b = after_.rom()->prg;
        return offset && *offset + line.bytes.size() <= std::min(a.size(), b.size()) &&
               std::equal(&a[*offset], &a[*offset] + line.bytes.size(), &b[*offset]);
    }

    bool follows(scripts::Position from, scripts::Position to) const {
        const auto line = lines_.find(from);
        if (line != lines_.end() && line->second->position == to) return true;
        const auto script = partners_.find(script_starting(before_, from));
        if (script != partners_.end() && script->second && script->second->start == to) return true;
        // The line that it led to has been replaced by a new one.
        return line == lines_.end() && (from == to || !paired_.contains(to));
    }

    bool is_same(const scripts::Line& old, const scripts::Line& now) const {
        if (old.position == now.position && old.bytes == now.bytes) return true;
        const std::vector<scripts::Position> from = targets_of(old);
        const std::vector<scripts::Position> to = targets_of(now);
        return shape_of(old) == shape_of(now) &&
               std::equal(from.begin(), from.end(), to.begin(), to.end(),
                          [&](scripts::Position a, scripts::Position b) { return follows(a, b); });
    }

    void report(const scripts::Script* old, const scripts::Script* now) {
        const scripts::Script& named = old ? *old : *now;
        const scripts::Line* first = (old ? before_ : after_).find(named.lines.front());
        Group group{.name = named.name, .tier = named.tier, .scene = first->scene};
        if (old) group.from = old->start;
        if (now) group.to = now->start;

        // In the new order; a line that is gone follows the one that was before it.
        std::multimap<scripts::Position, Difference::LinePair> changes;
        scripts::Position previous;
        for (size_t i = 0; old && i < old->lines.size(); ++i) {
            const scripts::Line& line = *before_.find(old->lines[i]);
            const auto partner = lines_.find(line.position);
            if (partner != lines_.end()) previous = partner->second->position;
            if (!shown_.insert(&line).second) continue;
            if (partner == lines_.end()) {
                if (now || !is_untouched(line)) changes.insert({previous, {line, {}}});
            } else if (!is_same(line, *partner->second)) {
                changes.insert({previous, {line, *partner->second}});
            }
        }
        for (size_t i = 0; now && i < now->lines.size(); ++i) {
            const scripts::Line& line = *after_.find(now->lines[i]);
            if (paired_.contains(line.position) || (!old && is_untouched(line))) continue;
            if (shown_.insert(&line).second) changes.insert({line.position, {{}, line}});
        }
        for (auto& [position, change] : changes) group.lines.push_back(std::move(change));
        if (!group.lines.empty() || (old && now && old->start != now->start)) {
            groups_.push_back(std::move(group));
        }
    }

    void report_data(const scripts::Line& old) {
        const scripts::Line& now = *lines_.at(old.position);
        if (is_same(old, now)) return;
        Group group{.kind = Group::Kind::Table,
                    .name = old.reading,
                    .tier = old.tier,
                    .scene = old.scene,
                    .from = old.position,
                    .to = now.position,
                    .lines = {{old, now}}};
        if (!old.writes.empty()) {
            group.kind = Group::Kind::Field;
            group.name = before_.profile().address_text(old.writes[0].address);
        }
        groups_.push_back(std::move(group));
    }

    const scripts::Listing& before_;
    const scripts::Listing& after_;
    std::deque<std::pair<const scripts::Script*, const scripts::Script*>> waiting_;
    std::map<const scripts::Script*, const scripts::Script*> partners_;  // by old script
    std::set<const scripts::Script*> taken_;                   // new scripts that have one
    std::map<scripts::Position, const scripts::Line*> lines_;  // new lines by old position
    std::set<scripts::Position> paired_;                       // their new positions
    std::set<const scripts::Line*> shown_;                     // scripts may share lines
    std::vector<Group> groups_;
};

}  // namespace

std::vector<Difference::Group> script_changes(const scripts::Listing& before,
                                              const scripts::Listing& after) {
    return ScriptComparer(before, after).compare();
}

}  // namespace ringside::analysis
