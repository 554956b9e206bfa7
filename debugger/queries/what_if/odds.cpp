#include "search/odds.h"

#include <fmt/format.h>

#include "platform/file.h"
#include "queries/what_if/search_query.h"

namespace ringside::queries {
namespace {

Table<Odds::Row> odds_table(const Profile& profile, size_t depth, int64_t frame, Reply& reply) {
    const auto choice =
        Columns<Choice>()
            .add("address", [&](const Choice& it) { return profile.layout.text(it.position); })
            .add("outcome", &Choice::outcome);
    return reply.table(
        Columns<Odds::Row>()
            .add("outcome", [=](const Odds::Row& row) { return row.text(depth); })
            .add("count", &Odds::Row::count)
            .add_constant("of", Odds::kValues)
            .add_constant("frame", frame)
            .add("choices", [=](const Odds::Row& row) { return choice.rows(row.choices); }),
        [=](const Odds::Row& row) {
            return fmt::format("{:>3} of {}  {:>5.1f}%  {}", row.count, Odds::kValues,
                               100.0 * row.count / Odds::kValues, row.text(depth));
        });
}

class OddsSearch : public SearchQuery {
    void declare_own(Parameters& parameters) override {
        parameters.add("--at", at_, "A script instruction, as 5:9D93 or a label")
            .shown_as("ADDRESS");
        parameters.add("--depth", query_.depth, "How many random choices; default 1", 1, 64);
        parameters.add("--tier", tiers_, "Count this tier's choices; may be repeated")
            .shown_as("NAME");
        parameters.add("--frames", query_.patience, "Frames to wait for it; default 36000", 1);
        parameters.add("--horizon", query_.horizon, "And then for the choices; default 1800", 1);
    }

    Status explore(Subject& subject, Search& search, Reply& reply) override {
        const Launch launched = subject.launch();
        const ProfilePointer& profile = launched.game.required_profile();
        for (const std::string& name : tiers_) query_.tiers.push_back(profile->tier_index(name));
        const Listing listing(profile, launched.game.rom, launched.scene);
        if (!at_.empty()) query_.at = naming_file("--at", [&] { return locate(listing); });

        const std::optional<Odds> odds = find_odds(future_of(launched), listing, query_, search);
        const auto table =
            odds_table(*profile, query_.depth, odds ? launched.shown_frame(odds->frame) : 0, reply);
        if (!odds) {
            reply.say(fmt::format("{} did not run in {} frames; check --scene and the input",
                                  at_.empty() ? "a random choice" : at_, query_.patience));
            return Status::NotMet;
        }
        table.add_all(odds->rows);
        return Status::Done;
    }

    Position locate(const Listing& listing) const {
        const Position position = listing.locate(at_);
        const Line* line = listing.line_containing(position);
        if (!line || line->position == position) return position;
        throw Error(fmt::format("{} lies inside the instruction at {}", at_,
                                listing.profile().layout.text(line->position)));
    }

    std::string at_;
    std::vector<std::string> tiers_;
    OddsQuery query_;
};

}  // namespace

QueryPointer odds_query() { return std::make_unique<OddsSearch>(); }

}  // namespace ringside::queries
