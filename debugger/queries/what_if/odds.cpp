#include "search/odds.h"

#include <fmt/format.h>

#include "platform/file.h"
#include "queries/what_if/search_query.h"

namespace ringside::queries {
namespace {

Table<search::Odds::Row> odds_table(const scripts::Profile& profile, size_t depth, int64_t frame,
                                    Reply& reply) {
    const auto choice =
        formats::Columns<search::Choice>()
            .add("address",
                 [&](const search::Choice& it) { return profile.layout.text(it.position); })
            .add("outcome", &search::Choice::outcome);
    return reply.table(
        formats::Columns<search::Odds::Row>()
            .add("outcome", [=](const search::Odds::Row& row) { return row.text(depth); })
            .add("count", &search::Odds::Row::count)
            .add_constant("of", search::Odds::kValues)
            .add_constant("frame", frame)
            .add("choices", [=](const search::Odds::Row& row) { return choice.rows(row.choices); }),
        [=](const search::Odds::Row& row) {
            return fmt::format("{:>3} of {}  {:>5.1f}%  {}", row.count, search::Odds::kValues,
                               100.0 * row.count / search::Odds::kValues, row.text(depth));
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

    Status explore(Subject& subject, search::Search& search, Reply& reply) override {
        const game::Launch launched = subject.launch();
        const scripts::ProfilePointer& profile = launched.game.required_profile();
        for (const std::string& name : tiers_) query_.tiers.push_back(profile->tier_index(name));
        const scripts::Listing listing(profile, launched.game.rom, launched.scene);
        if (!at_.empty())
            query_.at = platform::naming_file("--at", [&] { return locate(listing); });

        const std::optional<search::Odds> odds =
            search::find_odds(future_of(launched), listing, query_, search);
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

    scripts::Position locate(const scripts::Listing& listing) const {
        const scripts::Position position = listing.locate(at_);
        const scripts::Line* line = listing.line_containing(position);
        if (!line || line->position == position) return position;
        throw Error(fmt::format("{} lies inside the instruction at {}", at_,
                                listing.profile().layout.text(line->position)));
    }

    std::string at_;
    std::vector<std::string> tiers_;
    search::OddsQuery query_;
};

}  // namespace

QueryPointer odds_query() { return std::make_unique<OddsSearch>(); }

}  // namespace ringside::queries
