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

struct Traits {
    explicit Traits(const Interpreter& interpreter)
        : handlers(interpreter.set.dispatch.handlers.size()),
          nexts(interpreter.set.nexts.size()),
          has_table(std::ranges::count_if(interpreter.set.dispatch.handlers,
                                          &Handler::is_from_table) >= 3),
          keeps_position(!find_resting_places(interpreter.log).empty()) {
        std::set<std::tuple<int, Tail::Kind, scripts::Flow>> all_shapes;
        std::set<int> all_lengths;
        std::set<int> seen;
        for (const OpcodeFacts& opcode : interpreter.set.opcodes) {
            const Shape& shape = opcode.shape;
            all_shapes.emplace(shape.length, shape.tail.kind, shape.flow);
            all_lengths.insert(shape.length);
            if (opcode.runs != 0) seen.insert(opcode.handler);
            has_operands |= opcode.fixed_length() != 1;
            has_jumps |= !shape.targets.empty() || shape.flow == scripts::Flow::Jump;
        }
        shapes = all_shapes.size();
        lengths = all_lengths.size();
        seen_handlers = seen.size();
        for (const auto& [key, step] : interpreter.log.steps) is_in_ram &= step.to.position.in_ram;
    }

    size_t handlers;
    size_t nexts;
    bool has_table;
    bool keeps_position;
    size_t shapes = 0;
    size_t lengths = 0;
    size_t seen_handlers = 0;
    bool has_jumps = false;
    bool has_operands = false;
    bool is_in_ram = true;
};

}  // namespace

double explained_share(const Interpreter& interpreter) {
    const std::vector<OpcodeFacts>& opcodes = interpreter.set.opcodes;
    Share explained;
    for (const auto& [key, step] : interpreter.log.steps) {
        const Outcome outcome = outcome_of(step);
        const Shape& shape =
            std::ranges::lower_bound(opcodes, step.from.opcode(), {}, &OpcodeFacts::value)->shape;
        const bool goes_anywhere = shape.flow == scripts::Flow::End || shape.interrupts ||
                                   (shape.flow == scripts::Flow::Jump && shape.targets.empty());
        if (outcome.is_repeat() || goes_anywhere) continue;
        explained.add(shape.flow == scripts::Flow::Return || outcome.goes_to_any(shape.targets) ||
                          falls_through(outcome, shape),
                      step.times);
    }
    return explained.value();
}

std::optional<Candidate::Kind> judge(const Interpreter& interpreter) {
    const Traits it(interpreter);
    const ScriptLog& log = interpreter.log;
    // In a table that is merely read in order, no value changes what is read next.
    if (it.nexts < 2 || (it.shapes < 2 && !it.has_table)) return std::nullopt;
    // A map has no operands, and is looked into at places that are worked out afresh each time.
    if (!it.has_operands && !it.keeps_position && !log.is_read_in_bulk() && it.handlers > 3)
        return std::nullopt;
    const bool is_rich = it.handlers >= 5 && std::max(it.nexts, it.lengths) >= 3;
    if (explained_share(interpreter) < (is_rich ? 0.35 : 0.6)) return std::nullopt;

    const bool is_varied = it.has_table || (it.handlers >= 3 && it.handlers + it.nexts >= 6);
    const bool is_language = (it.has_table && it.has_jumps) || (is_varied && is_paced(log)) ||
                             (is_rich && (it.has_table || it.has_jumps || !is_unpacker(log)));
    const bool is_picture =
        interpreter.set.drawn_share > 0.5 && !(it.has_table && (it.has_jumps || is_rich));
    // RAM is full of maps and lists of actors, with a routine for each kind of entry.
    const bool is_game_state =
        it.is_in_ram && !it.has_jumps && !(it.has_table && it.keeps_position && is_paced(log));
    const bool is_script = is_language && !is_picture && !is_game_state && it.seen_handlers > 1;
    return is_script ? Candidate::Kind::Script : Candidate::Kind::Data;
}

}  // namespace ringside::discovery
