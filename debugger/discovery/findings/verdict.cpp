#include "discovery/findings/verdict.h"

#include <algorithm>
#include <array>
#include <set>
#include <tuple>

#include "discovery/opcodes/flow.h"

namespace ringside::discovery {

namespace {

// A share of the steps, by how often they were taken or else by kind, whichever is greater.
class Share {
public:
    void add(bool is_in, uint64_t times) {
        by_times_[is_in] += static_cast<double>(times);
        ++by_kind_[is_in];
    }
    double value() const {
        const auto share = [](const auto& it) { return it[1] / std::max(it[0] + it[1], 1.); };
        return std::max(share(by_times_), share(by_kind_));
    }

private:
    std::array<double, 2> by_times_{};
    std::array<double, 2> by_kind_{};
};

// A script waits. A picture is unpacked at once, and an envelope takes a step each frame.
bool is_paced(const ScriptLog& log) {
    Share slow;
    for (const auto& [key, step] : log.steps) {
        if (outcome_of(step).goes_straight_on({})) slow.add(step.frames > 2, step.times);
    }
    return slow.value() > 0.2;
}

// An unpacker does all its work at once, never goes back, and puts each byte after the last.
bool is_unpacker(const ScriptLog& log) {
    const auto places_something = [](const SeenRun& it) {
        return std::ranges::any_of(it.run.writes, &HandlerRun::Write::is_placed);
    };
    return log.is_read_in_bulk() && !is_paced(log) &&
           std::ranges::none_of(log.samples, places_something);
}

}  // namespace

double explained_share(const Interpreter& interpreter) {
    const std::vector<OpcodeFacts>& opcodes = interpreter.set.opcodes;
    Share explained;
    for (const auto& [key, step] : interpreter.log.steps) {
        const Outcome outcome = outcome_of(step);
        const Shape& shape =
            std::ranges::lower_bound(opcodes, step.from.opcode(), {}, &OpcodeFacts::value)->shape;
        const bool goes_anywhere = shape.flow == Flow::End || shape.interrupts ||
                                   (shape.flow == Flow::Jump && shape.targets.empty());
        if (outcome.is_repeat() || goes_anywhere) continue;
        explained.add(shape.flow == scripts::Flow::Return || outcome.goes_to_any(shape.targets) ||
                          falls_through(outcome, shape),
                      step.times);
    }
    return explained.value();
}

std::optional<Candidate::Kind> judge(const Interpreter& interpreter) {
    const OpcodeSet& set = interpreter.set;
    std::set<std::tuple<int, Tail::Kind, scripts::Flow>> shapes;
    std::set<int> seen_handlers;
    bool has_jumps = false;
    bool has_operands = false;
    for (const OpcodeFacts& opcode : set.opcodes) {
        shapes.emplace(opcode.shape.length, opcode.shape.tail.kind, opcode.shape.flow);
        if (opcode.runs != 0) seen_handlers.insert(opcode.handler);
        has_operands |= opcode.fixed_length() != 1;
        has_jumps |= !opcode.shape.targets.empty() || opcode.shape.flow == Flow::Jump;
    }
    const bool keeps_position = !find_resting_places(interpreter.log).empty();
    const size_t handlers = set.dispatch.handlers.size();
    const bool has_table =
        std::ranges::count_if(set.dispatch.handlers, &Handler::is_from_table) >= 3;
    // Maps and lists of actors in RAM are searched in ways that depend on what they hold.
    const bool is_in_ram = std::ranges::all_of(
        interpreter.log.steps, [](const auto& it) { return it.second.to.position.in_ram; });
    const bool may_be_script =
        !is_in_ram || has_jumps || (has_table && is_paced(interpreter.log) && keeps_position);
    const bool is_rich = may_be_script && handlers >= 5 && set.nexts.size() >= 3;
    // In a table that is merely read in order, no value changes what is read next.
    if (set.nexts.size() < 2 || (shapes.size() < 2 && !has_table)) return std::nullopt;
    // A map is looked into at places that are worked out afresh each time, and has no operands.

    if (!has_operands && !keeps_position && !interpreter.log.is_read_in_bulk() && handlers > 3)
        return std::nullopt;
    if (explained_share(interpreter) < (is_rich ? 0.35 : 0.6)) return std::nullopt;

    const bool is_enough_if_paced =
        has_table || (handlers >= 3 && handlers + set.nexts.size() >= 6);
    const bool is_language = (has_table && has_jumps) ||
                             (is_enough_if_paced && is_paced(interpreter.log)) ||
                             (is_rich && (has_table || has_jumps || !is_unpacker(interpreter.log)));
    const bool is_picture = set.drawn_share > 0.5 && !(has_table && (has_jumps || is_rich));
    return may_be_script && is_language && !is_picture && seen_handlers.size() > 1
               ? Candidate::Kind::Script
               : Candidate::Kind::Data;
}

}  // namespace ringside::discovery
