#include "discovery/opcodes/targets.h"

#include <algorithm>
#include <cstdlib>
#include <map>
#include <set>

namespace ringside::discovery {
namespace {

constexpr int kLastTargetOffset = 12;

bool leaps(const Outcome& outcome) {
    return outcome.next && !outcome.is_repeat() && !outcome.is_read_up_to_next();
}

// A label may count from anywhere, but only a trial that ran its own course can show that. A
// relative target counts from somewhere in its instruction.
bool is_likely_bias(const Target& target, const Outcome& outcome) {
    if (target.kind == Target::Kind::Relative)
        return target.bias >= 0 && target.bias <= target.offset + 3;
    return std::abs(target.bias) <= 1 ||
           (target.kind == Target::Kind::Label && outcome.kind == Outcome::Kind::Tried);
}

std::optional<Target> tried_target(const Outcomes& outcomes, Target target) {
    std::map<int, std::set<uint8_t>> operands_by_bias;
    for (const Outcome& it : outcomes) {
        if (it.kind == Outcome::Kind::Seen || !leaps(it) || !it.run ||
            it.run->extent < target.end())
            continue;
        target.bias = static_cast<int16_t>(it.next.value_or(0) - it.operand_of(target));
        if (is_likely_bias(target, it))
            operands_by_bias[target.bias].insert(it.from.bytes[target.offset]);
    }
    for (const auto& [bias, operands] : operands_by_bias) {
        // Small operands alone would also fit a count of bytes to pass over.
        target.bias = bias;
        if (operands.size() > 1 && *operands.rbegin() >= 0x80) return target;
    }
    return std::nullopt;
}

// A handler may need a state that no trial had. The operand must lie within what the run stepped
// over or read, and one byte must fit more often than it would by chance.
std::optional<Target> seen_target(const Outcomes& outcomes, const Target& target,
                                  const std::vector<Target>& known) {
    int length = 0;
    size_t leap_count = 0;
    std::set<uint8_t> operands;
    for (const Outcome& it : outcomes) {
        if (it.kind != Outcome::Kind::Seen || it.goes_to_any(known)) continue;
        if (it.run) length = std::max(length, it.run->extent);
        if (!leaps(it)) continue;
        ++leap_count;
        if (it.goes_to(target)) {
            operands.insert(it.from.bytes[target.offset]);
        } else if (it.goes_straight_on({}) && it.step() <= target.end() + 3) {
            length = std::max(length, it.step().value_or(0));
        }
    }
    const size_t needed = target.end() == target.offset + 1 ? 3 + leap_count / 40 : 2;
    return operands.size() >= needed && target.end() <= length ? std::optional(target)
                                                               : std::nullopt;
}

}  // namespace

bool jumps_by_operands(const Outcomes& thorough) {
    std::set<uint16_t> places;
    for (const Outcome& it : thorough) {
        if (it.kind != Outcome::Kind::Tried) continue;
        if (!it.next || it.is_read_up_to_next() || !places.insert(*it.next).second) return false;
    }
    return true;
}

std::vector<Target> find_targets(const Outcomes& outcomes, bool has_base) {
    using enum Target::Kind;
    std::vector<Target> targets;
    for (const bool by_trial : {true, false}) {
        for (int offset = 1; offset <= kLastTargetOffset; ++offset) {
            for (const Target::Kind kind :
                 {LabelAndIndex, Label, BigEndianLabel, Index, Relative}) {
                const Target guess{kind, offset};
                const bool is_taken = std::ranges::any_of(targets, [&](const Target& it) {
                    return it.offset < guess.end() && offset < it.end();
                });
                if (is_taken || (!has_base && (kind == Index || kind == LabelAndIndex))) continue;
                if (!by_trial && kind == LabelAndIndex) continue;
                const auto target = by_trial ? tried_target(outcomes, guess)
                                             : seen_target(outcomes, guess, targets);
                if (target) targets.push_back(*target);
            }
        }
    }
    // A reversed branch may run into another handler, which reads past the instruction's end.
    Tally<int> steps;
    for (const Outcome& it : outcomes) {
        if (it.kind != Outcome::Kind::Forced && it.goes_straight_on(targets))
            steps.add(it.step().value_or(0));
    }
    const int length = steps.commonest().value_or(0);
    if (steps[length] > 2)
        std::erase_if(targets, [&](const Target& it) { return it.end() > length; });
    std::ranges::sort(targets, {}, &Target::offset);
    return targets;
}

}  // namespace ringside::discovery
