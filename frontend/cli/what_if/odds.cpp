#include "search/odds.h"

#include <fmt/format.h>

#include "cli/commands/commands.h"
#include "cli/output.h"
#include "cli/shared_options.h"
#include "cli/what_if/what_if_command.h"
#include "platform/file.h"

namespace ringside::cli {
namespace {

class OddsCommand : public WhatIfCommand {
    void declare_own(Arguments& arguments) override {
        arguments.add("--at", at_, "A script instruction, as 5:9D93 or a label")
            .shown_as("ADDRESS");
        arguments.add("--depth", query_.depth, "How many random choices; default 1", 1, 64);
        arguments.add("--tier", tiers_, "Count this tier's choices; may be repeated")
            .shown_as("NAME");
        arguments.add("--frames", query_.patience, "Frames to wait for it; default 36000", 1);
        arguments.add("--horizon", query_.horizon, "And then for the choices; default 1800", 1);
    }

    Exit search() override {
        const Launch launched = launch_and_warn(options_);
        const ProfilePointer& profile = launched.game.required_profile();
        for (const std::string& name : tiers_) query_.tiers.push_back(profile->tier_index(name));
        const Listing listing(profile, launched.game.rom, launched.scene);
        if (!at_.empty()) query_.at = naming_file("--at", [&] { return locate(listing); });

        const std::optional<Odds> odds = find_odds(future_of(launched), listing, query_, search_);
        if (!odds) {
            print_message(fmt::format("{} did not run in {} frames; check --scene and the input",
                                      at_.empty() ? "a random choice" : at_, query_.patience));
            return Exit::NotMet;
        }
        for (const Odds::Row& row : odds->rows) {
            print_row(*profile, row, static_cast<int64_t>(odds->frame - launched.origin));
        }
        return Exit::Done;
    }

    Position locate(const Listing& listing) const {
        const Position position = listing.locate(at_);
        const Line* line = listing.line_containing(position);
        if (!line || line->position == position) return position;
        throw Error(fmt::format("{} lies inside the instruction at {}", at_,
                                listing.profile().layout.text(line->position)));
    }

    void print_row(const Profile& profile, const Odds::Row& row, int64_t frame) const {
        const std::string outcome = row.text(query_.depth);
        if (!json_) {
            return print_line(fmt::format("{:>3} of {}  {:>5.1f}%  {}", row.count, Odds::kValues,
                                          100.0 * row.count / Odds::kValues, outcome));
        }
        Json choices = Json::array();
        for (const Choice& choice : row.choices) {
            choices.push(Json::object(
                {{"address", profile.layout.text(choice.position)}, {"outcome", choice.outcome}}));
        }
        print_json(Json::object({{"outcome", outcome},
                                 {"count", row.count},
                                 {"of", Odds::kValues},
                                 {"frame", frame},
                                 {"choices", choices}}));
    }

    std::string at_;
    std::vector<std::string> tiers_;
    OddsQuery query_;
};

}  // namespace

CommandPointer odds_command() { return std::make_unique<OddsCommand>(); }

}  // namespace ringside::cli
