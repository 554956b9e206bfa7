#include "discovery/findings/starts.h"

#include <algorithm>

#include "discovery/opcodes/flow.h"

namespace ringside::discovery {
namespace {

// The stretches of RAM whose bytes came straight from ROM and are still the same there.
void add_ram_copies(Candidate& candidate, const Interpreter& interpreter, const Rom& rom) {
    const Console& console = interpreter.log.moments.back();
    for (const int64_t distance : interpreter.loop.clues.copy_distances.ranked()) {
        const auto is_copy = [&](int64_t address) {
            const bool is_ram =
                address >= 0 && (address < 0x800 || (address >= 0x6000 && address < 0x8000));
            return is_ram && address + distance >= 0 && address + distance < std::ssize(rom.prg) &&
                   rom.prg[address + distance] == console.peek(address);
        };
        for (const Place& place : candidate.instructions) {
            const bool is_known = std::ranges::any_of(candidate.ram_copies, [&](const auto& copy) {
                return place.address - copy.address < copy.source.size;
            });
            if (!place.position.in_ram || is_known || !is_copy(place.address)) continue;
            int64_t first = place.address;
            int64_t end = first;
            while (is_copy(first - 1)) --first;
            while (is_copy(end)) ++end;
            constexpr int64_t kShortestCopy = 16;
            if (end - first < kShortestCopy) continue;
            candidate.ram_copies.push_back(
                {{scripts::Position::rom(first + distance), static_cast<uint32_t>(end - first)},
                 static_cast<uint32_t>(first)});
        }
    }
}

}  // namespace

void add_starts(Candidate& candidate, const Interpreter& interpreter, const Rom& rom) {
    const ScriptLog& log = interpreter.log;
    const auto add_start = [&](const Place& place, const Place& base) {
        candidate.starts.insert(
            {place.position, (interpreter.set.has_base ? base : place).position});
    };
    for (const Fetched& first : log.firsts) {
        add_start(first.place, first.base);
        candidate.instructions.insert(first.place);
    }
    std::set<scripts::Position> inside;  // the listing comes to these from the instruction before
    std::set<scripts::Position> after_calls;
    for (const auto& [key, step] : log.steps) {
        candidate.instructions.insert(step.to);
        const Shape& shape = candidate.find(step.from.opcode())->shape;
        const scripts::Position after = step.from.place.position + shape.length;
        if (shape.flow == scripts::Flow::Call) after_calls.insert(after);
        const bool goes_on = shape.flow == scripts::Flow::Next ||
                             shape.flow == scripts::Flow::Branch ||
                             shape.flow == scripts::Flow::Call;
        if (goes_on && shape.tail.kind == Tail::Kind::None) inside.insert(after);
    }
    std::set<int> leaping;
    for (const auto& [key, step] : log.steps) {
        const Outcome outcome = outcome_of(step);
        const OpcodeFacts& opcode = *candidate.find(step.from.opcode());
        const Shape& shape = opcode.shape;
        const bool goes_on =
            shape.flow == scripts::Flow::Next || shape.flow == scripts::Flow::Branch;
        const bool is_plain =
            shape.tail.kind != Tail::Kind::Irregular || outcome.step() == shape.length;
        const bool is_in_one_bank =
            step.to.position == step.from.place.position + outcome.step().value_or(0);
        const bool is_accounted_for =
            step.to == step.from.place || outcome.goes_to_any(shape.targets) ||
            (goes_on && is_plain && is_in_one_bank && falls_through(outcome, shape)) ||
            (shape.flow == scripts::Flow::Return && after_calls.contains(step.to.position));
        if (is_accounted_for) continue;
        if (!is_plain && outcome.goes_straight_on({})) {
            candidate.misfits.insert(step.from.place.position);
            add_start(step.to, step.to_base);
            continue;
        }
        const bool is_top = interpreter.set.has_base && step.to == step.to_base;
        if (is_top || !inside.contains(step.to.position) || shape.flow == scripts::Flow::Return) {
            add_start(step.to, step.to_base);
        } else if (shape.flow != scripts::Flow::End) {
            leaping.insert(opcode.handler);
        }
    }
    for (OpcodeFacts& opcode : candidate.opcodes)
        opcode.shape.interrupts |= leaping.contains(opcode.handler);
    add_ram_copies(candidate, interpreter, rom);
}

}  // namespace ringside::discovery
