#include "combat/frame_data.h"

#include <fmt/format.h>

#include <algorithm>

#include "cli/commands/commands.h"
#include "cli/output.h"
#include "cli/shared_options.h"
#include "cli/what_if/what_if_command.h"
#include "combat/frame_data_file.h"
#include "text/numbers.h"
#include "text/text.h"

namespace ringside::cli {
namespace {

class FrameDataCommand : public WhatIfCommand {
    struct Opponent {
        Listing listing;
        std::vector<Attack> attacks;
    };

    void declare_own(Arguments& arguments) override {
        arguments.add("--attack", names_, "Only this one, by name or id; may be repeated")
            .shown_as("NAME");
        arguments.flag("--csv", csv_, "Print CSV");
    }

    Exit search() override {
        if (csv_ && json_) throw Error("choose one of --csv and --json");
        const Launch launched = launch_and_warn(options_);
        std::vector<Opponent> opponents = opponents_of(launched);
        keep_named(opponents);
        keep_shard(opponents);
        const Profile& profile = *launched.game.profile;
        if (csv_ && search_.shard.index == 0) print_line(frame_data_csv_header(profile));

        for (const auto& [listing, attacks] : opponents) {
            if (attacks.empty()) continue;
            const std::string scene = listing.scene() ? profile.scenes[*listing.scene()].name : "";
            LaunchOptions options = options_;
            if (covers_all_scenes()) options.scene = scene;
            const Future future = future_of(launch(launched.game, options));
            for (const FrameData& data : measure_attacks(future, listing, attacks, search_)) {
                print(profile, scene, data);
            }
            finish_output();
        }
        return Exit::Done;
    }

    bool covers_all_scenes() const { return options_.scene.empty() && options_.state.empty(); }

    std::vector<Opponent> opponents_of(const Launch& launched) const {
        const ProfilePointer& profile = launched.game.required_profile();
        std::vector<Opponent> opponents;
        const auto add = [&](std::optional<size_t> scene) {
            Listing listing(profile, launched.game.rom, scene);
            std::vector<Attack> attacks = attacks_of(listing);
            opponents.push_back({std::move(listing), std::move(attacks)});
        };
        for (size_t i = 0; covers_all_scenes() && i < profile->scenes.size(); ++i) add(i);
        if (opponents.empty()) {
            add(options_.state.empty() ? launched.scene : profile->current_scene(launched.console));
        }
        return opponents;
    }

    void keep_named(std::vector<Opponent>& opponents) const {
        if (names_.empty()) return;
        std::vector<std::string> unmatched = names_;
        for (Opponent& opponent : opponents) {
            std::erase_if(opponent.attacks, [&](const Attack& attack) {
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

    void keep_shard(std::vector<Opponent>& opponents) const {
        uint64_t total = 0;
        for (const Opponent& opponent : opponents) total += opponent.attacks.size();
        const Shard::Part part = search_.shard.part_of(total);
        uint64_t index = 0;
        for (Opponent& opponent : opponents) {
            std::vector<Attack> kept;
            for (const Attack& attack : opponent.attacks) {
                if (part.contains(index++)) kept.push_back(attack);
            }
            opponent.attacks = kept;
        }
    }

    void print(const Profile& profile, const std::string& scene, const FrameData& data) const {
        if (csv_) return print_line(frame_data_csv(profile, scene, data));
        if (json_) return print_json(frame_data_json(profile, scene, data));
        print_line(fmt::format("{} {} ({}): {}", scene, data.attack.name,
                               profile.layout.text(data.attack.start), data.summary()));
        for (const auto& [subject, finding] : data.findings(*profile.combat)) {
            print_line(fmt::format("  {:<18}{}", subject, finding));
        }
    }

    std::vector<std::string> names_;
    bool csv_ = false;
};

}  // namespace

CommandPointer frame_data_command() { return std::make_unique<FrameDataCommand>(); }

}  // namespace ringside::cli
