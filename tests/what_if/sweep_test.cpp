#include "search/sweep.h"

#include "combat/strips.h"
#include "formats/movies/buttons.h"
#include "scripts/profile/loader.h"
#include "search/odds.h"
#include "support/small_cart.h"
#include "what_if/answers.h"

namespace ringside::test {
namespace {

class Sweeping : public testing::Test {
protected:
    static constexpr uint64_t kEnd = 100;

    Sweeping() {
        search.jobs = 1;
        for (uint64_t frame = 10; frame < 74; ++frame) trials.push_back({{frame, &tap}, kEnd});
    }

    // Checks each trial against a run of its own. Returns the share of their frames that it ran.
    double sweep_and_check(const std::shared_ptr<const Rom>& rom) {
        search::Future future{Console(rom), {}};
        std::vector<std::vector<uint8_t>> states(trials.size());
        const auto keep = [&](size_t i, const Console& console) {
            states[i] = console.save_state();
        };
        const uint64_t frames_run = sweep(future, trials, {keep}, search);

        uint64_t frames_alone = 0;
        for (size_t i = 0; i < trials.size(); ++i) {
            formats::Movie movie;
            movie.set(trials[i].press.frame, {{button::kRight, 0}});
            Console alone(rom);
            while (alone.frame() < kEnd) formats::play_frame(alone, movie);
            EXPECT_EQ(states[i], alone.save_state()) << i;
            frames_alone += kEnd - trials[i].press.frame;
        }
        return static_cast<double>(frames_run) / frames_alone;
    }

    formats::ButtonSequence tap{.name = "R", .pads = {button::kRight}};
    std::vector<search::Trial> trials;
    search::Search search;
};

TEST_F(Sweeping, MergesForksThatAPressLeavesAlike) {
    EXPECT_LT(sweep_and_check(small_cart({})), 0.4);
}

TEST_F(Sweeping, KeepsApartForksThatDiffer) {
    EXPECT_EQ(sweep_and_check(Rom::parse(pad_reader_file())), 1);
}

TEST_F(Sweeping, StopsWhenCancelled) {
    search.jobs = 3;
    search::Future future{Console(small_cart({})), {}};
    std::atomic<size_t> finished = 0;
    const auto cancel = [&](size_t, const Console&) { ++finished, search.cancel(); };
    EXPECT_THROW(sweep(future, trials, {cancel}, search), search::Cancelled);
    EXPECT_LT(finished, trials.size() / 2);
}

search::Future demo_future(uint64_t frame) {
    formats::Movie movie;
    formats::apply_input_list(movie, kTakeOver);
    search::Future future{Console(rom_at(build_path("carts/demo.nes"))), movie};
    future.run_to(frame, search::Search());
    return future;
}

TEST(Strips, JudgeAnAttemptAgainstItsWindow) {
    const scripts::ProfilePointer profile = scripts::built_in_profile("demo");
    search::Search search;
    const combat::Strips strips = combat::find_strips(demo_future(40), profile, search, 83);
    ASSERT_EQ(strips.blow, 106U);
    // A dodge protects her from its third frame to its twentieth.
    EXPECT_EQ(strips.verdict(0, 83), "3 frames early");
    EXPECT_EQ(strips.verdict(0, 86), "on time");
    EXPECT_EQ(strips.verdict(0, 104), "1 frame late");
    EXPECT_EQ(strips.rows[0].back().outcome, combat::Outcome::Hit);
    EXPECT_EQ(strips.best_of(0), combat::Outcome::Safe);
}

TEST(Strips, TellADoubleTapFromTwoSingleOnes) {
    const scripts::ProfilePointer profile = scripts::built_in_profile("punch-out");
    const scripts::Combat& combat = *profile->combat;
    const auto attempt_in = [&](const char* list) {
        formats::Movie movie;
        formats::apply_input_list(movie, list);
        const auto attempt = combat::last_attempt(
            combat, 0, 99, [&](uint64_t frame) { return movie.at(frame).pads[0]; });
        return attempt ? combat.moves[attempt->move].name + " " + std::to_string(attempt->frame)
                       : "";
    };
    EXPECT_EQ(attempt_in("20:D,25:,29:D,40:"), "duck 20");
    EXPECT_EQ(attempt_in("20:D,25:,60:D,70:"), "block 60");
    EXPECT_EQ(attempt_in("0:L,9:U,30:UB,35:U"), "face_left 30");
    EXPECT_EQ(attempt_in("5:U"), "");
}

TEST(ComingPicks, AreWhatThenHappens) {
    search::Future future = demo_future(122);
    const scripts::Listing listing(scripts::built_in_profile("demo"), future.console.rom(), 0);
    const auto picks = search::coming_picks(future, listing, 0, 60, search::Search());
    const Expression animation = listing.profile().expression("animation");
    while (animation.evaluate(future.console) == 0) future.step();
    EXPECT_EQ(picks.at(listing.locate("0:80DA")),
              listing.profile().types.at("animation")->text(animation.evaluate(future.console)));
}

}  // namespace
}  // namespace ringside::test
