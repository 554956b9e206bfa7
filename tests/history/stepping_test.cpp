#include <rapidcheck/gtest.h>

#include <algorithm>
#include <vector>

#include "history/recorded.h"
#include "ringside/picture.h"
#include "session/steps.h"

namespace ringside::test {
namespace {

using enum session::Direction;

// The same input on a bare console, which knows nothing of sessions.
struct StraightRun {
    StraightRun(const game::Launch& launched, uint64_t frames) : movie(launched.movie) {
        Console console = launched.console;
        scripts::Tracer tracer(launched.game.profile);
        fetches.resize(tracer.profile().tiers.size());
        tracer.on_fetch = [&](const Console&, const scripts::Fetch& fetch,
                              const scripts::Instruction&) {
            fetches[fetch.tier].push_back(fetch.cycle);
        };
        for (uint64_t i = 0; i <= frames; i++) {
            starts.push_back(console);
            gaps.push_back(console.cycle());
            formats::play_frame(console, movie, {.observer = &tracer});
        }
    }

    std::vector<uint8_t> state_at(uint64_t cycle) const {
        Console console = starts.at(std::ranges::upper_bound(gaps, cycle) - gaps.begin() - 1);
        if (console.cycle() < cycle) formats::play_frame(console, movie, {.until_cycle = cycle});
        return console.save_state();
    }

    // The neighbour of a cycle in one of the lists below. Before the first, history begins.
    uint64_t beside(const std::vector<uint64_t>& cycles, uint64_t now,
                    session::Direction direction) const {
        if (direction == Forward) return *std::ranges::upper_bound(cycles, now);
        const auto later = std::ranges::lower_bound(cycles, now);
        return later == cycles.begin() ? gaps.front() : *(later - 1);
    }

    formats::Movie movie;
    std::vector<Console> starts;
    std::vector<uint64_t> gaps;
    std::vector<std::vector<uint64_t>> fetches;  // by tier
};

void take_step(Recorded& bout, session::Step step, std::string_view tier,
               session::Direction direction = Forward) {
    bout.session.runner().go(direction,
                             session::step_goal(bout.session.trace(), step, bout.tier(tier)));
    bout.session.runner().finish();
}

int any_below(int limit) { return *rc::gen::resize(100, rc::gen::inRange(0, limit)); }

TEST(Stepping, AnyStepsForwardsAndBackReachTheStateOfAStraightRun) {
    const game::LaunchOptions options{.input = "70:L,80:,120:UA,126:,190:R,200:B"};
    constexpr uint64_t kFurthest = 300;
    const StraightRun straight(launch(options), 1300);

    EXPECT_TRUE(rc::check([&] {
        Recorded bout(options);
        session::Session& session = bout.session;
        bout.run(any_below(100));
        for (int moves = any_below(12); moves > 0; moves--) {
            const uint64_t before = session.cycle();
            const session::Direction direction =
                session.frame() < kFurthest && any_below(2) ? Forward : Backward;
            const size_t tier = any_below(bout.profile.tiers.size());
            const std::string& name = bout.profile.tiers[tier].name;
            if (const int kind = any_below(5); kind == 0) {
                session.runner().step_frame(direction);
                RC_ASSERT(session.cycle() == straight.beside(straight.gaps, before, direction));
            } else if (kind == 1) {
                const int frame = any_below(session.history().last_frame() + 1);
                session.runner().seek_frame(frame);
                RC_ASSERT(session.cycle() == straight.gaps[frame]);
            } else if (kind == 2) {
                take_step(bout, any_below(2) ? session::Step::Over : session::Step::Out,
                          "animation", direction);
                RC_ASSERT((session.cycle() > before) == (direction == Forward));
            } else {
                take_step(bout, session::Step::Into, name, direction);
                RC_ASSERT(session.cycle() ==
                          straight.beside(straight.fetches[tier], before, direction));
            }
            RC_ASSERT(session.console().save_state() == straight.state_at(session.cycle()));
        }
    }));
}

TEST(Stepping, GoesIntoOverAndOutOfACallInBothDirections) {
    Recorded bout;
    ASSERT_TRUE(bout.go_to("op call"));
    bout.session.breakpoints().clear();
    const scripts::Position call = bout.line_in("animation").position;
    const uint64_t at_call = bout.session.cycle();
    take_step(bout, session::Step::Into, "animation");
    EXPECT_EQ(bout.line_in("animation").text, "pose dazed, 10");
    take_step(bout, session::Step::Out, "animation", Backward);
    EXPECT_EQ(bout.session.cycle(), at_call);

    // With no punch to interrupt him, he wobbles for 30 frames.
    bout.session.input().edit(
        history::MemoryEdit{Space::Ram, *bout.profile.find_field("autopilot")->address, 0});
    const uint64_t frame = bout.session.frame();
    take_step(bout, session::Step::Over, "animation");
    EXPECT_EQ(bout.line_in("animation").position, call + 3);
    EXPECT_EQ(bout.session.frame(), frame + 30);
    take_step(bout, session::Step::Over, "animation", Backward);
    EXPECT_EQ(bout.session.cycle(), at_call);
    take_step(bout, session::Step::Into, "animation");
    take_step(bout, session::Step::Out, "animation");
    EXPECT_EQ(bout.line_in("animation").position, call + 3);
}

TEST(Stepping, RunsToALineInBothDirections) {
    Recorded bout;
    const auto run_to = [&](const char* place, session::Direction direction) {
        const scripts::Listing& listing = bout.session.listing();
        bout.session.runner().go(direction, session::line_goal(listing, listing.locate(place)));
        bout.session.runner().finish();
    };
    run_to("0:808C", Forward);
    EXPECT_EQ(bout.value("seconds"), 20);
    run_to("0:8087", Backward);
    EXPECT_EQ(bout.value("seconds"), 8);
    run_to("0:808C", Backward);
    EXPECT_EQ(bout.session.runner().halt()->cause, session::Halt::Cause::StartOfHistory);
}

TEST(Stepping, AJumpRedrawsThePicture) {
    Recorded bout;
    Picture picture;
    bout.session.runner().set_output(&picture, nullptr);
    bout.run(150);
    const std::vector<uint32_t> then = picture.pixels;
    bout.run(50);
    ASSERT_TRUE(picture.pixels != then);
    bout.session.runner().seek_frame(150);
    EXPECT_TRUE(picture.pixels == then);
}

TEST(NewFuture, ResumingFromThePastLeavesNoTraceOfTheOldOne) {
    Recorded forked;
    forked.run(900);
    forked.session.input().take_over();
    forked.session.runner().seek_frame(200);
    forked.session.input().set_pads({button::kDown});
    forked.session.runner().resume();
    EXPECT_EQ(forked.session.history().last_frame(), 200);
    forked.session.runner().finish(300);

    Recorded direct({.input = "200:D"});
    direct.run(500);
    EXPECT_TRUE(forked.session.console().save_state() == direct.session.console().save_state());
    EXPECT_EQ(forked.session.history().journal().events().size(),
              direct.session.history().journal().events().size());
    EXPECT_EQ(forked.ledger.script_writes().size(), direct.ledger.script_writes().size());
    EXPECT_EQ(forked.ledger.request_changes().size(), direct.ledger.request_changes().size());
    EXPECT_EQ(forked.session.history().journal().runs_of(forked.profile.layout.parse("0:808C")), 0);
}

TEST(NewFuture, AnEditIsPartOfHistory) {
    Recorded bout;
    bout.run(50);
    bout.session.input().edit(
        history::MemoryEdit{Space::Ram, *bout.profile.find_field("power")->address, 9});
    bout.run(50);
    bout.session.runner().seek_frame(49);
    EXPECT_EQ(bout.value("power"), 0);
    bout.session.runner().seek_frame(55);
    EXPECT_EQ(bout.value("power"), 9);
}

TEST(Budget, ALongRunKeepsWithinItAndCanStillGoBack) {
    constexpr size_t kBudget = 400 << 10;
    Recorded bout;
    bout.session.history().set_budget(kBudget);
    for (int i = 0; i < 3000; i++) {
        bout.run(1);
        ASSERT_LE(bout.session.history().bytes(), kBudget);
    }
    const uint64_t first = bout.session.history().first_frame();
    EXPECT_THAT(first, AllOf(testing::Gt(0), testing::Lt(2900)));
    EXPECT_GE(bout.ledger.patches().begin()->frame, first);

    bout.session.runner().seek_frame(first + 7);
    Console straight = bout.launched.console;
    while (straight.frame() < first + 7) straight.run_frame();
    EXPECT_TRUE(bout.session.console().save_state() == straight.save_state());
}

}  // namespace
}  // namespace ringside::test
