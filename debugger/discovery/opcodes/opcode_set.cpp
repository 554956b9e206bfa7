#include "discovery/opcodes/opcode_set.h"

#include <algorithm>
#include <memory>

#include "discovery/opcodes/effects.h"
#include "discovery/opcodes/flow.h"
#include "discovery/opcodes/lengths.h"
#include "discovery/opcodes/targets.h"

namespace ringside::discovery {
namespace {

constexpr int kMaxWaits = 12;

bool keeps_base(const ScriptLog& log) {
    int balance = 0;
    for (const auto& [key, step] : log.steps) {
        if (step.frames == 0 || !outcome_of(step).goes_straight_on({})) continue;
        balance += step.from.base == step.to_base ? 1 : -1;
    }
    return balance > 0;
}

// Nametable bytes go through $2006 and $2007, and sprites to the page that DMA reads. What ends a
// list draws nothing, and does not count.
double find_drawn_share(const ScriptLog& log, const Survey& survey) {
    const auto is_drawn = [&](const HandlerRun::Write& write) {
        const bool is_sprite = write.address >= 0x200 && write.address < 0x800 &&
                               survey.sprite_pages[write.address >> 8] > 2;
        return write.value_from &&
               (write.address == 0x2006 || write.address == 0x2007 || is_sprite);
    };
    std::array<bool, 256> draws{};
    std::array<bool, 256> goes_on{};
    for (const auto& [run, next] : log.samples) {
        draws[run.fetched.opcode()] |= std::ranges::any_of(run.writes, is_drawn);
        goes_on[run.fetched.opcode()] |= next > run.fetched.place.address;
    }
    uint64_t drawn = 0;
    uint64_t all = 1;
    for (int value = 0; value < 256; ++value) {
        drawn += draws[value] ? log.runs[value] : 0;
        all += draws[value] || goes_on[value] ? log.runs[value] : 0;
    }
    return static_cast<double>(drawn) / static_cast<double>(all);
}

// A byte that may follow an instruction, and is then part of it. Where it may have several values,
// the instruction's length is irregular.
std::optional<uint8_t> find_chain_byte(const std::array<Length, 256>& lengths) {
    std::set<uint8_t> swallowed;
    for (const Length& length : lengths)
        swallowed.insert(length.swallowed.begin(), length.swallowed.end());
    return swallowed.size() == 1 ? std::optional(*swallowed.begin()) : std::nullopt;
}

struct HandlerTrials {
    Outcomes thorough;
    std::vector<Target> targets;
};

// Its first value is often a count of none, which many handlers take for 256.
HandlerTrials try_handler(const Handler& handler, const OutcomesByValue& outcomes,
                          const Trials& trials, const Survey& survey, bool has_base) {
    HandlerTrials result{trials.thorough(handler.values[handler.values.size() / 2]), {}};
    Outcomes all = result.thorough;
    for (const uint8_t value : handler.values) {
        all.insert(all.end(), outcomes[value].seen.begin(), outcomes[value].seen.end());
    }
    result.targets = find_targets(all, has_base);
    // A reversed branch may run into a jump's handler. Left alone, this one keeps the byte as a
    // value.
    const auto is_a_value = [&](const Target& target) {
        const auto keeps_it = [&](const HandlerRun::Write& it) {
            return it.value_from == target.offset && it.address < survey.is_variable.size() &&
                   survey.is_variable[it.address];
        };
        const Outcome& natural = result.thorough.front();
        const auto is_taken = [&](const Outcome& it) {
            return it.kind != Outcome::Kind::Forced && it.goes_to(target) &&
                   !it.is_read_up_to_next();
        };
        return natural.run && std::ranges::any_of(natural.run->writes, keeps_it) &&
               std::ranges::none_of(all, is_taken);
    };
    std::erase_if(result.targets, is_a_value);
    return result;
}

}  // namespace

Outcome outcome_of(const ScriptStep& step) { return {.from = step.from, .next = step.to.address}; }

OpcodeSet find_opcode_set(const FetchLoop& loop, const ScriptLog& log, const Trials& trials,
                          const Survey& survey) {
    const auto stored = std::make_unique<OutcomesByValue>();
    OutcomesByValue& outcomes = *stored;
    for (int value = 0; value < 256; ++value)
        outcomes[value] = {{}, trials.plain(value), log.runs[value]};
    for (const auto& [key, step] : log.steps)
        outcomes[step.from.opcode()].seen.push_back(outcome_of(step));
    for (const SeenRun& sample : log.samples) {
        Outcomes& seen = outcomes[sample.run.fetched.opcode()].seen;
        const auto logged = std::ranges::find_if(seen, [&](const Outcome& it) {
            return it.from.place == sample.run.fetched.place && it.next == sample.next;
        });
        if (logged != seen.end()) seen.erase(logged);
        seen.push_back({.from = sample.run.fetched, .next = sample.next, .run = sample.run});
    }

    const EffectReader effects(loop, outcomes, survey);
    OpcodeSet set{.opcodes = {},
                  .dispatch = find_dispatch(outcomes, survey),
                  .has_base = keeps_base(log),
                  .chain_byte = {},
                  .timer = effects.timer(),
                  .tried_instance = outcomes[0].tried.front().from.instance,
                  .drawn_share = find_drawn_share(log, survey),
                  .nexts = {}};
    for (int waits_left = kMaxWaits; const Handler& handler : set.dispatch.handlers) {
        // Where no RAM foretells the next fetch, one value of each handler waits for it.
        const uint8_t example = handler.values[std::min<size_t>(1, handler.values.size() - 1)];
        const bool is_blind = !outcomes[example].tried.front().next && !log.is_read_in_bulk();
        if (is_blind && waits_left-- > 0) {
            set.nexts.insert(trials.patient(example).next);
            continue;
        }
        for (const uint8_t value : handler.values)
            set.nexts.insert(outcomes[value].tried.front().next);
    }
    std::vector<HandlerTrials> tried;
    std::array<Length, 256> lengths;
    for (const Handler& handler : set.dispatch.handlers) {
        const HandlerTrials& own =
            tried.emplace_back(try_handler(handler, outcomes, trials, survey, set.has_base));
        for (const uint8_t value : handler.values) {
            lengths[value] = find_length(outcomes[value], own.thorough, own.targets, trials);
        }
        const auto by_mode = length_by_mode(handler, outcomes, own.targets);
        for (const uint8_t value : handler.values) {
            if (!by_mode || handler.values.size() == 1 || lengths[value].looks_ahead) continue;
            lengths[value] = *by_mode;
            if (log.runs[value] == 0) lengths[value].evidence = Evidence::Unknown;
        }
    }
    set.chain_byte = find_chain_byte(lengths);

    for (size_t i = 0; i < tried.size(); ++i) {
        std::vector<OpcodeFacts> opcodes;
        for (const uint8_t value : set.dispatch.handlers[i].values) {
            const Length& length = lengths[value];
            Shape shape{.length = length.bytes, .tail = length.tail, .targets = tried[i].targets};
            std::erase_if(shape.targets, [&](const Target& it) { return it.end() > shape.length; });
            shape.chains = length.looks_ahead && set.chain_byte;
            if (!length.swallowed.empty() && !set.chain_byte)
                shape.tail.kind = Tail::Kind::Irregular;
            opcodes.push_back({.value = value,
                               .name = {},
                               .handler = static_cast<int>(i),
                               .runs = log.runs[value],
                               .evidence = log.runs[value] != 0 ? Evidence::Seen : Evidence::Tried,
                               .length_evidence = length.evidence,
                               .shape = shape,
                               .effects = effects.effects_of(outcomes[value])});
        }
        find_flow(opcodes, outcomes, tried[i].thorough, trials);
        set.opcodes.insert(set.opcodes.end(), opcodes.begin(), opcodes.end());
    }
    std::ranges::sort(set.opcodes, {}, &OpcodeFacts::value);
    find_calls(set.opcodes, outcomes, trials);
    return set;
}

}  // namespace ringside::discovery
