#include "scripts/trace/flow_check.h"

#include <fmt/format.h>

#include <algorithm>

namespace ringside::scripts {
namespace {

constexpr size_t kDeepestReturn = 64;

bool is_flow(const Edge& edge) {
    return edge.kind != Edge::Kind::Start && edge.kind != Edge::Kind::Install;
}

// The target that `pick` chose, if the line names it.
std::optional<Position> picked_target(const Line& line, int pick) {
    if (pick == 0 && !line.opcode->options) return line.end();
    for (const Token& token : line.tokens) {
        const bool is_chosen = token.pick == pick && token.target;
        if (is_chosen && std::any_of(line.edges.begin(), line.edges.end(), [&](const Edge& edge) {
                return is_flow(edge) && edge.to == token.target;
            })) {
            return token.target;
        }
    }
    return std::nullopt;
}

}  // namespace

FlowCheck::FlowCheck(const ProfilePointer& profile, std::shared_ptr<const Rom> rom)
    : Tracer(profile), listing_(profile, std::move(rom)) {
    for (const Script& script : listing_.scripts()) entries_.push_back(script.start);
    std::sort(entries_.begin(), entries_.end());
    on_start = [this](const Console& /*console*/, const ScriptStart& start) {
        watched_.erase({start.tier, start.instance});
    };
    on_fetch = [this](const Console& console, const Fetch& fetch, const Instruction& instruction) {
        check(console, fetch, instruction);
    };
}

uint64_t FlowCheck::fetches(size_t tier) const {
    uint64_t total = 0;
    for (const Thread& thread : state().threads[tier]) total += thread.fetches;
    return total;
}

void FlowCheck::check(const Console& console, const Fetch& fetch, const Instruction& instruction) {
    const Layout& layout = profile().layout;
    Watched& watched = watched_[{fetch.tier, fetch.instance}];
    const Line* last = watched.last && watched.last->opcode ? &*watched.last : nullptr;
    const bool is_repeat = last && last->opcode->repeats && last->position == fetch.position;
    if (last && !is_repeat && watched.fetch.scene == fetch.scene) {
        const std::vector<Position> expected = expected_after(watched);
        const bool agrees =
            expected.empty() || std::any_of(expected.begin(), expected.end(),
                                            [&](Position it) { return leads_to(it, fetch); });
        if (!agrees && !may_start_at(fetch)) {
            std::vector<std::string> places;
            places.reserve(expected.size());
            for (const Position it : expected) places.push_back(layout.text(it));
            report(*last, fetch,
                   fmt::format("{} should lead to {}, but the game went to {}", last->text,
                               fmt::join(places, " or "), layout.text(fetch.position)));
        }
    }
    listing_.add_seen(instruction, console);
    watched.last = listing_.line_for(instruction);
    watched.fetch = fetch;
    if (!instruction.opcode) {
        report(
            *watched.last, fetch,
            fmt::format("the opcode ${:02X} ran, and is not in the profile", instruction.bytes[0]));
    }
}

// Empty if the profile allows anything.
std::vector<Position> FlowCheck::expected_after(Watched& watched) const {
    const Line& line = *watched.last;
    const Opcode& opcode = *line.opcode;
    std::vector<Position>& returns = watched.returns;
    if (opcode.flow == Flow::End) returns.clear();
    const bool was_in_call = watched.count_left > 0 && opcode.flow != Flow::End;
    watched.count_left = count_left_after(profile(), line, watched.count_left);
    if (opcode.returns_after) {
        watched.after_count = line.end();
    } else if (was_in_call && watched.count_left == 0) {
        return {watched.after_count};
    } else if (opcode.flow == Flow::Call && !(opcode.pick && watched.fetch.pick == 0)) {
        if (returns.size() == kDeepestReturn) returns.erase(returns.begin());
        returns.push_back(line.end());
    }
    std::vector<Position> expected;
    if (opcode.flow == Flow::Return && !returns.empty()) {
        expected.push_back(returns.back());
        returns.pop_back();
    }
    if (opcode.interrupts) return {};
    if (const auto target = picked_target(line, watched.fetch.pick)) return {*target};
    for (const Edge& edge : line.edges) {
        const bool leaves =
            opcode.flow == Flow::Call ||
            (opcode.implied_target != Opcode::Implied::None && watched.fetch.pick > 0);
        if (is_flow(edge) && !(leaves && edge.kind == Edge::Kind::Next))
            expected.push_back(edge.to);
    }
    return expected;
}

// The hook does not see every instruction.
bool FlowCheck::leads_to(Position from, const Fetch& fetch) const {
    while (from != fetch.position) {
        const Line* line = listing_.find(from);
        if (!line || !line->opcode || line->opcode->is_traced) return false;
        if (line->opcode->flow != Flow::Next) return true;
        from = line->end();
    }
    return true;
}

// The engine may enter at a root at any time. With no hook to say that a script starts, it may
// also enter at the top of any.
bool FlowCheck::may_start_at(const Fetch& fetch) const {
    const Tier& tier = profile().tiers[fetch.tier];
    const auto is_here = [&](const Root& root) { return root.position == fetch.position; };
    if (std::any_of(tier.roots.begin(), tier.roots.end(), is_here)) return true;
    const auto after = std::upper_bound(entries_.begin(), entries_.end(), fetch.position);
    return tier.starts.empty() && after != entries_.begin() && leads_to(after[-1], fetch);
}

void FlowCheck::report(const Line& line, const Fetch& fetch, const std::string& message) {
    const auto [known, is_new] =
        known_.try_emplace({line.tier, line.position, fetch.position}, disagreements_.size());
    if (is_new) {
        disagreements_.push_back(
            {line.tier, line.position, message, line.opcode ? line.opcode->line : 0, fetch.frame});
    }
    ++disagreements_[known->second].count;
}

}  // namespace ringside::scripts
