// [card] and [[card.rule]].
#include <algorithm>

#include "scripts/profile/sections.h"
#include "text/text.h"

namespace ringside::scripts {
namespace {

constexpr size_t kMaxCardRules = 256;
constexpr size_t kMaxRuleOutcomes = 16;

class CardReader {
public:
    CardReader(const Section& table, const Profile& profile)
        : profile_(profile), names_(&profile.names) {
        names_.define("random", Expression::variable(0));
        for (const Section& value : table["values"].members()) {
            if (!is_name(value.key())) value.fail("expected letters, digits and '_' in its name");
            names_.define(value.key(), value.expression(names_));
        }
    }

    Card::Rule rule(const Section& table) const {
        Card::Rule rule{sentence(table), printable(table["topic"].text()), {}, {}, {}};
        for (const Section& name : table.tables("scenes")) {
            const auto scene = std::ranges::find(profile_.scenes, name.text(), &Scene::name);
            if (scene == profile_.scenes.end()) name.fail("expected the name of a scene");
            rule.scenes.push_back(scene - profile_.scenes.begin());
        }
        for (const Section& outcome : table.tables("outcomes")) {
            if (rule.outcomes.size() == kMaxRuleOutcomes) outcome.fail("there may be 16 at most");
            rule.outcomes.push_back(sentence(outcome));
        }
        for (const Section& line : table.tables("lines")) {
            rule.lines.push_back(line.position(profile_.layout));
        }
        return rule;
    }

private:
    Card::Sentence sentence(const Section& table) const {
        return {table["when"].expression(names_), phrase(table["text"])};
    }

    Phrase phrase(const Section& entry) const {
        const std::string text = entry.text();
        Phrase read;
        for (size_t at = 0; at < text.size();) {
            const size_t open = text.find('{', at);
            Phrase::Part& part = read.parts.emplace_back();
            part.text = printable(text.substr(at, open - at));
            if (open == std::string::npos) break;
            const size_t close = text.find('}', open);
            if (close == std::string::npos) entry.fail("expected '}'", text.size() + 1);
            const std::string hole = text.substr(open + 1, close - open - 1);
            try {
                part.value = Expression(hole, names_);
            } catch (const ExpressionError& error) {
                entry.fail(error.reason, open + 2 + error.offset);
            }
            const Field* field = profile_.find_field(hole);
            part.type = field ? field->type : find_type(profile_, "u8");
            at = close + 1;
        }
        return read;
    }

    const Profile& profile_;
    Names names_;
};

}  // namespace

void read_card(const Section& root, Profile& profile) {
    const Section table = root["card"];
    if (!table) return;
    table.attempt([&] {
        Card& card = profile.card.emplace();
        card.when = table["when"].expression(profile.names);
        card.bank = table["bank"].expression(profile.names);
        card.frames = table["frames"].number_or(0, 0, 100'000);
        const CardReader reader(table, profile);
        for (const Section& rule : table.tables("rule")) {
            if (card.rules.size() == kMaxCardRules) rule.fail("there may be 256 at most");
            rule.attempt([&] { card.rules.push_back(reader.rule(rule)); });
        }
    });
}

}  // namespace ringside::scripts
