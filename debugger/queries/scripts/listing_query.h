// The queries about a game's listing.
#pragma once

#include <optional>
#include <string>

#include "queries/query.h"
#include "queries/scripts/listing_run.h"
#include "scripts/listing/listing.h"

namespace ringside::queries {

class ListingQuery : public Query {
protected:
    virtual void declare_own(Parameters& parameters) = 0;
    virtual Status examine(const scripts::Listing& listing, Reply& reply) = 0;

private:
    void declare(Parameters& parameters, Subject& subject) final {
        // A game that is under way has no --scene among its options.
        has_own_scene_ = subject.is_under_way();
        if (has_own_scene_)
            parameters.add("--scene", scene_, "Only this scene's scripts").shown_as("NAME");
        run_.declare(parameters, subject);
        parameters.begin_group("");
        declare_own(parameters);
    }

    Status answer(Subject& subject, Reply& reply) final {
        const game::Game game = subject.game();
        const scripts::ProfilePointer& profile = game.required_profile();
        if (!has_own_scene_) scene_ = subject.options.scene;
        const auto scene =
            scene_.empty() ? std::nullopt : std::optional(profile->scene_index(scene_));
        return examine(run_.listing(subject, game, scene), reply);
    }

    ListingRun run_;
    std::string scene_;
    bool has_own_scene_ = false;
};

}  // namespace ringside::queries
