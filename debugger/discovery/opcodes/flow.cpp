#include "discovery/opcodes/flow.h"

#include <algorithm>
#include <map>
#include <set>

#include "discovery/opcodes/targets.h"

namespace ringside::discovery {
namespace {

struct FlowCounts {
    void add(const Outcome& outcome, const Shape& shape) {
        if (!outcome.next) return;
        if (outcome.goes_to_any(shape.targets)) {
            ++targeted;
        } else if (outcome.is_repeat()) {
            ++repeated;
        } else if (falls_through(outcome, shape)) {
            ++(outcome.is_predicted ? predicted : straight);
        } else {
            ++elsewhere;
        }
    }

    int repeated = 0;
    int targeted = 0;
    int straight = 0;
    int predicted = 0;  // the position moved on, but the script may have been switched off
    int elsewhere = 0;
};

// One opcode of each handler with that flow.
std::vector<OpcodeFacts> examples_of(const std::vector<OpcodeFacts>& opcodes, scripts::Flow flow) {
    std::vector<OpcodeFacts> examples;
    std::set<int> handlers;
    for (const OpcodeFacts& it : opcodes) {
        if (it.shape.flow == flow && handlers.insert(it.handler).second) examples.push_back(it);
    }
    return examples;
}

void set_flow(std::vector<OpcodeFacts>& opcodes, int handler, scripts::Flow flow) {
    for (OpcodeFacts& it : opcodes) {
        if (it.handler != handler) continue;
        it.shape.flow = flow;
        it.flow_evidence = std::max(it.flow_evidence, Evidence::Tried);
    }
}

// A call may have no return opcode, and end after a count of instructions. Then the script comes
// back to the place after it from instructions that usually go straight on.
bool is_come_back_to(const OpcodeFacts& jump, const std::vector<OpcodeFacts>& opcodes,
                     const OutcomesByValue& outcomes) {
    std::set<std::pair<uint8_t, uint16_t>> after;  // an instance, and an address
    std::set<std::pair<uint8_t, uint16_t>> reached;
    for (const Outcome& it : outcomes[jump.value].seen) {
        after.emplace(it.from.instance, it.from.place.address + jump.shape.length);
    }
    for (const OpcodeFacts& other : opcodes) {
        for (const Outcome& it : outcomes[other.value].seen) {
            const bool is_leap =
                other.shape.flow == scripts::Flow::Next && !falls_through(it, other.shape);
            const std::pair arrival(it.from.instance, it.next.value_or(0));
            if (is_leap && after.contains(arrival)) reached.insert(arrival);
        }
    }
    return reached.size() > 1 && reached.size() * 3 > after.size() * 2;
}

}  // namespace

bool falls_through(const Outcome& outcome, const Shape& shape) {
    const int step = outcome.step().value_or(0);
    switch (shape.tail.kind) {
        case Tail::Kind::None:
            return step == shape.length || (shape.chains && step == shape.length + 1);
        case Tail::Kind::Counted:
            return step == shape.length +
                               shape.tail.item_size * outcome.from.bytes[shape.tail.count_offset];
        default: return outcome.goes_straight_on({}) || (!outcome.run && step > 0 && step < 256);
    }
}

void find_flow(std::vector<OpcodeFacts>& opcodes, const OutcomesByValue& outcomes,
               const Outcomes& thorough, const Trials& trials) {
    FlowCounts seen;
    FlowCounts tried;
    FlowCounts forced;
    for (const OpcodeFacts& opcode : opcodes) {
        for (const Outcome& it : outcomes[opcode.value].seen) seen.add(it, opcode.shape);
        for (const Outcome& it : outcomes[opcode.value].tried) tried.add(it, opcode.shape);
        for (const Outcome& it : thorough) {
            if (it.from.opcode() == opcode.value) forced.add(it, opcode.shape);
        }
    }
    const OpcodeFacts& example = opcodes[std::min<size_t>(1, opcodes.size() - 1)];
    const bool is_computed = example.shape.targets.empty() &&
                             example.shape.tail.kind == Tail::Kind::None &&
                             jumps_by_operands(thorough);
    const bool has_targets = !example.shape.targets.empty() || is_computed;
    const bool may_go_on = tried.straight + tried.predicted > 0;
    // After an end, the script that the game starts next may well be the one that lies next.
    const int by_chance = has_targets || may_go_on ? seen.elsewhere / 8
                          : tried.elsewhere > 1    ? 2 * seen.elsewhere + 3
                                                   : seen.elsewhere;
    bool goes_on = tried.straight > 0 || seen.straight > by_chance;
    if (has_targets) goes_on |= tried.predicted + forced.straight + forced.predicted > 0;
    if (tried.repeated > 0) goes_on |= forced.straight + forced.predicted > 1;
    if (is_computed) goes_on = forced.straight + forced.predicted > 2;
    // An end has no use for operands. This is a test, which leaves the script if it fails.
    const bool is_test =
        !goes_on && !has_targets && example.shape.length > 1 && forced.straight > 2;
    goes_on |= is_test;
    bool is_known = true;
    if (!goes_on && !has_targets && tried.elsewhere + tried.repeated <= tried.predicted) {
        if (example.effects.sets_timer) {
            goes_on = true;
        } else {
            const Outcome later = trials.patient(example.value);
            goes_on = falls_through(later, example.shape);
            is_known = later.next || seen.elsewhere > 0;
        }
    }
    for (OpcodeFacts& opcode : opcodes) {
        Shape& shape = opcode.shape;
        shape.flow = has_targets ? (goes_on ? scripts::Flow::Branch : scripts::Flow::Jump)
                     : goes_on   ? scripts::Flow::Next
                                 : scripts::Flow::End;
        shape.repeats = seen.repeated > 0 || (tried.repeated > 0 && seen.straight == 0);
        shape.interrupts = is_test;
        FlowCounts own;
        for (const Outcome& it : outcomes[opcode.value].seen) own.add(it, shape);
        const bool is_seen = (!goes_on || own.straight > 0) && (!has_targets || own.targeted > 0) &&
                             (shape.flow != scripts::Flow::End || own.elsewhere > 0);
        opcode.flow_evidence = is_seen    ? Evidence::Seen
                               : is_known ? Evidence::Tried
                                          : Evidence::Unknown;
        opcode.effects.waits &= goes_on;
    }
}

void find_calls(std::vector<OpcodeFacts>& opcodes, const OutcomesByValue& outcomes,
                const Trials& trials) {
    constexpr size_t kMaxPairs = 200;
    const std::vector<OpcodeFacts> ends = examples_of(opcodes, scripts::Flow::End);
    size_t pairs = 0;
    for (const OpcodeFacts& jump : examples_of(opcodes, scripts::Flow::Jump)) {
        for (const OpcodeFacts& end : ends) {
            if (jump.shape.targets.empty() || ++pairs > kMaxPairs ||
                !trials.returns(jump.value, jump.shape, end.value))
                continue;
            set_flow(opcodes, jump.handler, scripts::Flow::Call);
            set_flow(opcodes, end.handler, scripts::Flow::Return);
        }
    }
    if (!examples_of(opcodes, scripts::Flow::Return).empty()) return;
    for (const OpcodeFacts& jump : examples_of(opcodes, scripts::Flow::Jump)) {
        if (!jump.shape.targets.empty() && is_come_back_to(jump, opcodes, outcomes))
            set_flow(opcodes, jump.handler, scripts::Flow::Call);
    }
}

}  // namespace ringside::discovery
