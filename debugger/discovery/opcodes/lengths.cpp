#include "discovery/opcodes/lengths.h"

#include <algorithm>
#include <set>

#include "discovery/opcodes/targets.h"
#include "discovery/watching/tally.h"

namespace ringside::discovery {
namespace {

constexpr int kPlantedBytes = Fetched::kBytesKept - 1;

class LengthFinder {
public:
    LengthFinder(const OpcodeOutcomes& outcomes, const Outcomes& thorough,
                 const std::vector<Target>& targets, const Trials& trials)
        : seen_(outcomes.seen),
          tried_(outcomes.tried),
          thorough_(thorough),
          targets_(targets),
          trials_(trials) {}

    Length find() const {
        if (const auto counted = counted_list()) return *counted;
        if (targets_.empty() && jumps_by_operands(thorough_))
            return fixed(std::min(farthest_read(), kPlantedBytes));
        if (const auto length = before_skipping()) return *length;
        const std::set<int> seen = read_steps(seen_);
        const std::set<int> tried = read_steps(tried_);
        if (seen.empty() && tried.empty()) return with_unread_operands();
        if (seen.empty()) {
            const bool is_same_anywhere = tried_.front().step() == tried_.back().step() &&
                                          tried_.front().from.place != tried_.back().from.place;
            if (tried.size() == 1 && (*tried.begin() <= kPlantedBytes || is_same_anywhere))
                return fixed(*tried.begin());
            return {1, {Tail::Kind::Irregular}, Evidence::Tried};
        }
        // A list that ends at a certain byte runs on past all that a trial puts there.
        const bool runs_on = std::ranges::all_of(
            tried_, [](const Outcome& it) { return it.run && it.run->extent > kPlantedBytes; });
        const int shortest = std::min(*seen.begin(), tried.empty() ? INT32_MAX : *tried.begin());
        if (Length length = fixed(shortest); length.looks_ahead && *seen.rbegin() <= shortest + 1) {
            if (seen.contains(shortest) || length.swallowed.empty()) return length;
            const uint8_t opcode = seen_.front().from.opcode();
            if (trials_.with_byte(opcode, shortest, length.swallowed.front()).step() ==
                shortest + 1)
                return length;
        }
        if (seen.size() == 1 && (!runs_on || seen == tried)) return fixed(*seen.begin());
        return uneven(*seen.begin());
    }

private:
    // The steps forward over bytes that were all read.
    std::set<int> read_steps(const Outcomes& outcomes) const {
        std::set<int> steps;
        for (const Outcome& it : outcomes) {
            if (it.is_read_up_to_next() && !it.goes_to_any(targets_))
                steps.insert(it.step().value_or(0));
        }
        return steps;
    }

    Tally<int> straight_steps(const Outcomes& outcomes) const {
        Tally<int> steps;
        for (const Outcome& it : outcomes) {
            if (it.goes_straight_on(targets_)) steps.add(it.step().value_or(0));
        }
        return steps;
    }

    Length fixed(int bytes) const {
        Length length{bytes, {}, Evidence::Tried};
        for (const Outcomes* outcomes : {&seen_, &tried_}) {
            for (const Outcome& it : *outcomes) {
                length.looks_ahead |= it.step() == bytes && it.run && it.run->extent > bytes;
            }
        }
        for (const Outcome& it : seen_) {
            const bool swallows =
                length.looks_ahead && it.step() == bytes + 1 && bytes < kPlantedBytes;
            if (swallows) length.swallowed.push_back(it.from.bytes[bytes]);
            const bool shows_it = it.goes_straight_on(targets_) ? it.step() == bytes
                                                                : it.run && it.run->used == bytes;
            if (swallows || shows_it) length.evidence = Evidence::Seen;
        }
        return length;
    }

    // A test that fails may skip a whole clause, and read what it finds there.
    std::optional<Length> before_skipping() const {
        const Tally<int> forced = straight_steps(thorough_);
        for (const Outcomes* outcomes : {&seen_, &tried_}) {
            for (const Outcome& it : *outcomes) {
                const bool skips = it.is_read_up_to_next() && it.step() > it.run->unbroken;
                if (skips && targets_.empty() && forced[it.run->unbroken] > 2)
                    return fixed(it.run->unbroken);
            }
        }
        return std::nullopt;
    }

    Length uneven(int shortest) const {
        std::set<uint8_t> last_bytes;
        for (const Outcome& it : seen_) {
            if (it.run && it.step() == it.run->extent) last_bytes.insert(it.run->last_byte);
        }
        if (last_bytes.size() != 1) return {shortest, {Tail::Kind::Irregular}, Evidence::Seen};
        // The terminator's value may also stand among the fixed operands before the list.
        int start = 1;
        for (const Outcome& it : seen_) {
            for (int i = 1; it.is_read_up_to_next() && i + 1 < it.step() && i + 1 < shortest &&
                            i < kPlantedBytes;
                 ++i) {
                if (it.from.bytes[i] == *last_bytes.begin()) start = std::max(start, i + 1);
            }
        }
        return {start,
                {.kind = Tail::Kind::Terminated, .terminator = *last_bytes.begin()},
                Evidence::Seen};
    }

    std::optional<Length> counted_list() const {
        const Outcome& a = tried_.front();
        const Outcome& b = tried_.back();
        if (!targets_.empty() || a.step() <= 0 || b.step() <= a.step()) return std::nullopt;
        for (int offset = 1; offset < 6; ++offset) {
            for (int size = 1; size <= 4; ++size) {
                const auto rest = [&](const Outcome& it) {
                    return it.step().value_or(0) - size * it.from.bytes[offset];
                };
                if (rest(a) != rest(b) || rest(a) < offset || rest(a) > offset + 8) continue;
                const auto fits = [&](const Outcome& it) { return rest(it) == rest(a); };
                const auto fitting = std::ranges::count_if(seen_, fits);
                if (fitting * 2 < std::ssize(seen_)) continue;
                return Length{rest(a),
                              {Tail::Kind::Counted, offset, size},
                              fitting > 0 ? Evidence::Seen : Evidence::Tried};
            }
        }
        return std::nullopt;
    }

    int farthest_read() const {
        int farthest = targets_.empty() ? 1 : targets_.back().end();
        for (const Outcomes* outcomes : {&seen_, &tried_}) {
            for (const Outcome& it : *outcomes) {
                if (it.run && !it.run->has_crashed) farthest = std::max(farthest, it.run->used);
            }
            if (outcomes == &seen_ && !seen_.empty() && farthest > 1) break;
        }
        return farthest;
    }

    Length with_unread_operands() const {
        const int read = farthest_read();
        if (read > kPlantedBytes) return {1, {Tail::Kind::Irregular}, Evidence::Tried};
        const Tally<int> seen = straight_steps(seen_);
        const Tally<int> tried = straight_steps(tried_);
        const Tally<int> forced = straight_steps(thorough_);
        if (seen[read] > 0 || tried[read] > 0 || forced[read] > 1) return fixed(read);
        // Operands that nothing read: the step must be the same whatever they hold.
        const auto moving = std::ranges::count_if(seen_, [&](const Outcome& it) {
            return it.next && !it.is_repeat() && !it.goes_to_any(targets_);
        });
        for (const auto& [step, times] : seen) {
            const bool is_usual = times * 2 > static_cast<uint64_t>(moving) && times > 2;
            if (step > read && (is_usual || tried[step] > 0 || forced[step] > 1))
                return fixed(step);
        }
        for (const auto& [step, times] : tried) {
            if (step > read && times > 1) return fixed(step);
        }
        for (const auto& [step, times] : forced) {
            if (step > read && times > 1 && !targets_.empty()) return fixed(step);
        }
        return fixed(read);
    }

    const Outcomes& seen_;
    const Outcomes& tried_;
    const Outcomes& thorough_;
    const std::vector<Target>& targets_;
    const Trials& trials_;
};

}  // namespace

std::optional<Length> length_by_mode(const Handler& handler, const OutcomesByValue& outcomes,
                                     const std::vector<Target>& targets) {
    std::set<std::optional<int>> tried;
    Tally<int> seen;
    uint64_t total = 0;
    for (const uint8_t value : handler.values) {
        tried.insert(outcomes[value].tried.front().step());
        for (const Outcome& it : outcomes[value].seen) {
            if (it.run && it.step() == it.run->extent && it.goes_straight_on(targets))
                seen.add(it.run->extent), ++total;
        }
    }
    const std::vector<int> steps = seen.ranked();
    const bool varies =
        tried.size() == 1 && steps.size() > 1 && seen[steps[1]] > 2 && seen[steps[1]] * 20 > total;
    return varies ? std::optional(Length{steps[0], {Tail::Kind::Irregular}, Evidence::Seen})
                  : std::nullopt;
}

Length find_length(const OpcodeOutcomes& outcomes, const Outcomes& thorough,
                   const std::vector<Target>& targets, const Trials& trials) {
    return LengthFinder(outcomes, thorough, targets, trials).find();
}

}  // namespace ringside::discovery
