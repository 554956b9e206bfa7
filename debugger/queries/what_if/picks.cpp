#include <fmt/format.h>

#include "queries/script_columns.h"
#include "queries/what_if/search_query.h"
#include "search/odds.h"

namespace ringside::queries {
namespace {

class PicksQuery : public SearchQuery {
public:
    PicksQuery() : SearchQuery(Shards::No) {}

private:
    using Pick = std::pair<const scripts::Position, std::string>;

    void declare_own(Parameters& parameters) override {
        parameters.add("--frames", frames_, "Frames to run first; default 0", 0,
                       formats::Movie::kMaxFrames);
        parameters.add("--horizon", horizon_, "Frames to look ahead; default 300", 1,
                       formats::Movie::kMaxFrames);
    }

    Status explore(Subject& subject, search::Search& search, Reply& reply) override {
        const game::Launch launched = subject.launch();
        const scripts::ProfilePointer& profile = launched.game.required_profile();
        search::Future future = future_of(launched);
        future.run_to(future.frame() + frames_, search);
        const scripts::Listing listing(profile, launched.game.rom,
                                       profile->current_scene(future.console));

        // An instruction that no root leads to, such as one in RAM, is in no listing.
        const auto text = [&](const Pick& pick) {
            const scripts::Line* line = listing.find(pick.first);
            return line ? std::optional(line->text) : std::nullopt;
        };
        const auto address = [&](const Pick& pick) { return profile->layout.text(pick.first); };
        const auto table =
            reply.table(formats::Columns<Pick>()
                            .add("offset", [](const Pick& pick) { return rom_offset(pick.first); })
                            .add("address", address)
                            .add("text", text)
                            .add("pick", &Pick::second),
                        [&](const Pick& pick) {
                            return fmt::format("{:>8}  {:<39} => {}", address(pick),
                                               text(pick).value_or(""), pick.second);
                        });
        const auto picks =
            search::coming_picks(future, listing, launched.console.cycle(), horizon_, search);
        table.add_all(picks);
        if (!picks.empty()) return Status::Done;
        reply.say(fmt::format("no random choice comes in {} frames; check --scene and --horizon",
                              horizon_));
        return Status::NotMet;
    }

    uint64_t frames_ = 0;
    uint64_t horizon_ = 300;
};

}  // namespace

QueryPointer picks_query() { return std::make_unique<PicksQuery>(); }

}  // namespace ringside::queries
