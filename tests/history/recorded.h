// A game in a session with a ledger. Expected values in this folder come from the demo's source in
// roms-test/demo, whose bout plays itself in the same way every time.
#pragma once

#include <gmock/gmock.h>

#include <memory>
#include <string>
#include <string_view>

#include "analysis/ledger.h"
#include "game/launch.h"
#include "session/session.h"

namespace ringside::test {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

struct Recorded {
    explicit Recorded(const game::LaunchOptions& options = {}) : launched(launch(options)) {}

    void run(uint64_t frames) {
        for (uint64_t i = 0; i < frames; i++) session.runner().run_frame();
    }
    void run_until(std::string_view expression) {
        const Expression goal(expression, session.names());
        for (int i = 0; i < 20'000 && !goal.evaluate(session.console()); i++)
            session.runner().run_frame();
        ASSERT_TRUE(goal.evaluate(session.console())) << expression;
    }
    // To the next stop, with only this breakpoint.
    std::optional<session::Halt> go_to(std::string_view breakpoint,
                                       session::Direction direction = session::Direction::Forward,
                                       uint64_t frames = 3000) {
        session.breakpoints().clear();
        session.breakpoints().add(session::Breakpoint::parse(breakpoint));
        session.runner().go(direction);
        return session.runner().finish(frames);
    }

    int64_t value(std::string_view expression) const {
        return Expression(expression, session.names()).evaluate(session.console());
    }
    size_t tier(std::string_view name) const { return profile.tier_index(name); }
    std::string address(scripts::Position position) const { return profile.layout.text(position); }
    // The tier's latest instruction.
    const scripts::Line& line_in(std::string_view name) const {
        return *session.listing().find(session.trace().thread(tier(name)).last.value().position);
    }
    std::string address_in(std::string_view name) const { return address(line_in(name).position); }

    game::Launch launched;
    std::unique_ptr<session::Session> owner = game::start_session(launched);
    session::Session& session = *owner;
    const scripts::Profile& profile = *session.profile();
    analysis::Ledger ledger{session};
};

}  // namespace ringside::test
