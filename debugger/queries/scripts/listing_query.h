// The queries about a game's listing, with no console running.
#pragma once

#include <optional>
#include <string>

#include "queries/query.h"
#include "scripts/listing/listing.h"

namespace ringside::queries {

class ListingQuery : public Query {
protected:
    virtual void declare_own(Parameters& parameters) = 0;
    virtual Status examine(const scripts::Listing& listing, Reply& reply) = 0;

private:
    void declare(Parameters& parameters, Subject& subject) final {
        parameters.add("--scene", scene_, "Only this scene's scripts").shown_as("NAME");
        subject.declare_raw(parameters);
        subject.declare_game(parameters);
        parameters.begin_group("");
        declare_own(parameters);
    }

    Status answer(Subject& subject, Reply& reply) final {
        const game::Game game = subject.game();
        const scripts::ProfilePointer& profile = game.required_profile();
        const auto scene =
            scene_.empty() ? std::nullopt : std::optional(profile->scene_index(scene_));
        return examine(scripts::Listing(profile, game.rom, scene), reply);
    }

    std::string scene_;
};

}  // namespace ringside::queries
