#include "search/odds.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "scripts/trace/tracer.h"

namespace ringside::search {
namespace {

constexpr const char* kNotTaken = "not taken";

bool is_random(const scripts::Instruction& instruction) {
    return instruction.opcode && instruction.opcode->is_random();
}

std::string pick_text(const scripts::Listing& listing, const scripts::Line& line, int pick) {
    if (line.opcode && line.opcode->options) {
        const size_t operand = *line.opcode->options;
        const scripts::ValueType& type = *line.opcode->operands[operand].type;
        int index = 0;
        for (const scripts::Value& value : line.values) {
            if (value.operand != operand || index++ != pick || type.is_target()) continue;
            return listing.value_text(type, value.number);
        }
    }
    const auto token = std::ranges::find(line.tokens, std::optional(pick), &scripts::Token::pick);
    return token == line.tokens.end() ? kNotTaken : token->text;
}

// The line's own English with the outcome in place of its options, or where a branch did not go.
std::string outcome_words(const scripts::Line& line, const std::string& outcome) {
    const scripts::Opcode& opcode = *line.opcode;
    if (!opcode.options || opcode.operands[*opcode.options].type->is_target()) {
        if (outcome != kNotTaken) return "go to " + outcome;
        const auto target = std::ranges::find_if(
            line.tokens, [](const scripts::Token& token) { return token.target.has_value(); });
        return target == line.tokens.end() ? "go on" : "do not go to " + target->text;
    }
    if (opcode.operands[*opcode.options].type->tier) return outcome;
    std::string words;
    for (const scripts::Phrase::Part& part : opcode.says.parts) {
        words += part.text;
        if (part.operand == opcode.options) {
            words += outcome;
        } else if (part.operand || part.value) {
            return line.op() + ' ' + outcome;
        }
    }
    return words.empty() ? line.op() + ' ' + outcome : words;
}

std::string choices_text(const std::vector<Choice>& choices, std::string Choice::*part,
                         size_t depth) {
    std::vector<std::string_view> outcomes;
    outcomes.reserve(choices.size() + 1);
    for (const Choice& choice : choices) outcomes.emplace_back(choice.*part);
    if (outcomes.size() < depth) outcomes.emplace_back("no choice");
    return fmt::format("{}", fmt::join(outcomes, ", "));
}

std::vector<bool> counted_tiers(const scripts::Listing& listing, const OddsQuery& query) {
    const std::vector<scripts::Tier>& tiers = listing.profile().tiers;
    std::vector<bool> counted(tiers.size());
    const scripts::Line* line = query.at ? listing.find(*query.at) : nullptr;
    if (!query.tiers.empty()) {
        for (const size_t tier : query.tiers) counted[tier] = true;
    } else if (line &&
               std::ranges::any_of(tiers[line->tier].opcodes, &scripts::Opcode::is_random)) {
        counted[line->tier] = true;
    } else if (const auto& main_tier = listing.profile().randomness.main_tier; main_tier && !line) {
        counted[*main_tier] = true;
    } else {
        for (size_t i = 0; i < tiers.size(); ++i) counted[i] = tiers[i].counts_in_odds;
    }
    return counted;
}

// Writes down the random choices from one instruction on. The profile's `pick` is only a first
// guess: the script that then starts, or the line that then runs, has the last word.
class ChoiceWatch : public scripts::Tracer {
public:
    ChoiceWatch(const scripts::Listing& listing, const OddsQuery& query,
                std::optional<scripts::Position> from)
        : Tracer(listing.shared_profile()),
          listing_(listing),
          depth_(query.depth),
          counted_(counted_tiers(listing, query)),
          from_(from) {
        on_fetch = [this](const Console&, const scripts::Fetch& fetch,
                          const scripts::Instruction& instruction) {
            see_where_it_went(fetch);
            see_instruction(fetch, instruction);
        };
        on_start = [this](const Console&, const scripts::ScriptStart& start) {
            see_what_started(start);
        };
    }
    ChoiceWatch(const ChoiceWatch&) = delete;

    bool is_done() const { return choices.size() == depth_ && open_.empty(); }

    std::optional<scripts::Position> began_at;
    std::vector<Choice> choices;
    std::vector<scripts::Line> lines;  // of each choice

private:
    struct OpenChoice {
        size_t index;
        scripts::Line line;
        uint8_t instance;
        const scripts::ValueType* starts;  // the type of its options, if those are scripts
    };

    void see_instruction(const scripts::Fetch& fetch, const scripts::Instruction& instruction) {
        const bool counts = counted_[fetch.tier] && is_random(instruction);
        if (!began_at && (from_ ? fetch.position == *from_ : counts)) began_at = fetch.position;
        if (!began_at || !counts || choices.size() == depth_) return;

        const scripts::Opcode& opcode = *instruction.opcode;
        scripts::Line line = listing_.line_for(instruction);
        choices.push_back({fetch.position, pick_text(listing_, line, fetch.pick)});
        lines.push_back(line);
        const scripts::ValueType* type =
            opcode.options ? opcode.operands[*opcode.options].type.get() : nullptr;
        const bool starts = type && !type->is_target() && type->tier &&
                            !profile().tiers[*type->tier].starts.empty();
        if (starts || !type) open_.push_back({choices.size() - 1, line, fetch.instance, type});
    }

    void see_where_it_went(const scripts::Fetch& fetch) {
        std::erase_if(open_, [&](const OpenChoice& open) {
            if (open.line.tier != fetch.tier || open.instance != fetch.instance) return false;
            std::string& outcome = choices[open.index].outcome;
            if (!open.starts && fetch.position == open.line.end()) outcome = kNotTaken;
            for (const scripts::Token& token : open.line.tokens) {
                if (!open.starts && token.target == fetch.position) outcome = token.text;
            }
            return true;
        });
    }

    void see_what_started(const scripts::ScriptStart& start) {
        std::erase_if(open_, [&](const OpenChoice& open) {
            if (!open.starts || open.starts->tier != start.tier) return false;
            choices[open.index].outcome = listing_.value_text(*open.starts, start.id);
            return true;
        });
    }

    const scripts::Listing& listing_;
    size_t depth_;
    std::vector<bool> counted_;
    std::optional<scripts::Position> from_;
    std::vector<OpenChoice> open_;
};

// Moves the future to the start of the frame in which the instruction runs.
std::optional<scripts::Position> wait_for_instruction(Future& future,
                                                      const scripts::Listing& listing,
                                                      const OddsQuery& query,
                                                      const Search& search) {
    ChoiceWatch watch(listing, query, query.at);
    Future ahead = future;
    for (uint64_t waited = 0; waited < query.patience && !watch.began_at; ++waited) {
        search.throw_if_cancelled();
        future = ahead;
        ahead.step(0, &watch);
    }
    return watch.began_at;
}

std::vector<Choice> choices_of(Future future, const scripts::Listing& listing,
                               const OddsQuery& query, scripts::Position from,
                               const Search& search) {
    ChoiceWatch watch(listing, query, from);
    for (uint64_t frames = 0; frames < query.horizon && !watch.is_done(); ++frames) {
        search.throw_if_cancelled();
        future.step(0, &watch);
    }
    for (size_t i = 0; i < watch.choices.size(); ++i) {
        watch.choices[i].words = outcome_words(watch.lines[i], watch.choices[i].outcome);
    }
    return watch.choices;
}

}  // namespace

std::string Odds::Row::text(size_t depth) const {
    return choices_text(choices, &Choice::outcome, depth);
}

std::string Odds::Row::words(size_t depth) const {
    return choices_text(choices, &Choice::words, depth);
}

std::optional<Odds> find_odds(Future future, const scripts::Listing& listing,
                              const OddsQuery& query, Search& search) {
    const uint16_t source = luck_source(listing.profile());
    const std::optional<scripts::Position> at =
        wait_for_instruction(future, listing, query, search);
    if (!at) return std::nullopt;

    std::vector<std::optional<std::vector<Choice>>> runs(kLuckValues);
    for_each_luck(future, source, search, [&](size_t value, Future fork) {
        runs[value] = choices_of(std::move(fork), listing, query, *at, search);
    });

    std::map<std::vector<Choice>, uint32_t> counts;
    for (const std::optional<std::vector<Choice>>& run : runs) {
        if (run) ++counts[*run];
    }
    Odds odds{*at, future.frame(), {}, choices_of(future, listing, query, *at, search)};
    for (const auto& [choices, count] : counts) odds.rows.push_back({choices, count});
    std::ranges::stable_sort(odds.rows, std::greater(), &Odds::Row::count);
    return odds;
}

std::map<scripts::Position, std::string> coming_picks(Future future,
                                                      const scripts::Listing& listing,
                                                      uint64_t cycle, uint64_t frames,
                                                      const Search& search) {
    std::map<scripts::Position, std::string> picks;
    scripts::Tracer tracer(listing.shared_profile());
    tracer.on_fetch = [&](const Console&, const scripts::Fetch& fetch,
                          const scripts::Instruction& instruction) {
        if (fetch.cycle < cycle || !is_random(instruction) || picks.contains(fetch.position))
            return;
        picks[fetch.position] = pick_text(listing, listing.line_for(instruction), fetch.pick);
    };
    for (; frames > 0; --frames) {
        search.throw_if_cancelled();
        future.step(0, &tracer);
    }
    return picks;
}

}  // namespace ringside::search
