#include "combat/frame_data.h"

#include <fmt/format.h>

#include <algorithm>

#include "combat/frame_data_file.h"
#include "queries/what_if/search_query.h"
#include "text/numbers.h"
#include "text/text.h"

namespace ringside::queries {
namespace {

std::string frame_data_text(const scripts::Profile& profile, const combat::SceneFrameData& row) {
    const auto& [scene, data] = row;
    std::string text = fmt::format("{} {} ({}): {}", scene, data.attack.name,
                                   profile.layout.text(data.attack.start), data.summary());
    for (const auto& [subject, finding] : data.findings(*profile.combat)) {
        text += fmt::format("\n  {:<18}{}", subject, finding);
    }
    return text;
}

class FrameDataQuery : public SearchQuery {
    struct Opponent {
        scripts::Listing listing;
        std::vector<combat::Attack> attacks;
    };

    void declare_own(Parameters& parameters) override {
        parameters.add("--attack", names_, "Only this one, by name or id; may be repeated")
            .shown_as("NAME");
    }

    Status explore(Subject& subject, search::Search& search, Reply& reply) override {
        const game::Launch launched = subject.launch();
        std::vector<Opponent> opponents = opponents_of(launched);
        keep_named(opponents);
        keep_shard(opponents, search.shard);
        const scripts::Profile& profile = *launched.game.profile;
        const auto table = reply.table(
            combat::frame_data_columns(profile),
            [&](const combat::SceneFrameData& row) { return frame_data_text(profile, row); });
        for (const auto& [listing, attacks] : opponents) {
            if (attacks.empty()) continue;
            game::LaunchOptions options = launched.options;
            options.scene = listing.scene() ? profile.scenes[*listing.scene()].name : "";
            options.session.clear();
            options.branch.clear();
            const search::Future future =
                future_of(covers_all_scenes(launched) ? launch(launched.game, options) : launched);
            for (const combat::FrameData& data :
                 combat::measure_attacks(future, listing, attacks, search)) {
                table.add({options.scene, data});
            }
            reply.sink().on_pause();
        }
        return Status::Done;
    }

    static bool has_a_past(const game::Launch& launched) {
        return !launched.options.state.empty() || (launched.history && launched.frame() > 0);
    }

    static bool covers_all_scenes(const game::Launch& launched) {
        return !launched.scene && !has_a_past(launched);
    }

    static std::vector<Opponent> opponents_of(const game::Launch& launched) {
        const scripts::ProfilePointer& profile = launched.game.required_profile();
        std::vector<Opponent> opponents;
        const auto add = [&](std::optional<size_t> scene) {
            scripts::Listing listing(profile, launched.game.rom, scene);
            std::vector<combat::Attack> attacks = combat::attacks_of(listing);
            opponents.push_back({std::move(listing), std::move(attacks)});
        };
        for (size_t i = 0; covers_all_scenes(launched) && i < profile->scenes.size(); ++i) add(i);
        if (opponents.empty()) {
            add(has_a_past(launched) ? profile->current_scene(launched.console) : launched.scene);
        }
        return opponents;
    }

    void keep_named(std::vector<Opponent>& opponents) const {
        if (names_.empty()) return;
        std::vector<std::string> unmatched = names_;
        for (Opponent& opponent : opponents) {
            std::erase_if(opponent.attacks, [&](const combat::Attack& attack) {
                const auto is_it = [&](const std::string& name) {
                    return equal_ignoring_case(name, attack.name) ||
                           parse_number(name) == attack.id;
                };
                std::erase_if(unmatched, is_it);
                return std::ranges::none_of(names_, is_it);
            });
        }
        if (unmatched.empty()) return;
        throw Error(fmt::format("there is no attack {}; without --attack, all are listed",
                                in_quotes(unmatched[0])));
    }

    static void keep_shard(std::vector<Opponent>& opponents, const search::Shard& shard) {
        uint64_t total = 0;
        for (const Opponent& opponent : opponents) total += opponent.attacks.size();
        const search::Shard::Part part = shard.part_of(total);
        uint64_t index = 0;
        for (Opponent& opponent : opponents) {
            std::vector<combat::Attack> kept;
            for (const combat::Attack& attack : opponent.attacks) {
                if (part.contains(index++)) kept.push_back(attack);
            }
            opponent.attacks = kept;
        }
    }

    std::vector<std::string> names_;
};

}  // namespace

QueryPointer frame_data_query() { return std::make_unique<FrameDataQuery>(); }

}  // namespace ringside::queries
