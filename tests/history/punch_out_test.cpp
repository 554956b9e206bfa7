// The addresses and times here were first seen by hooking the game in FCEUX.
#include "analysis/meters.h"
#include "history/explained.h"
#include "support/paths.h"
#include "support/workloads.h"

namespace ringside::test {
namespace {

using testing::StartsWith;

const Workload& whole_game() { return workloads()[0]; }

game::LaunchOptions fight(const char* scene) {
    return {.source = {.rom = whole_game().rom}, .scene = scene};
}

// With $76 and $77 at $FF every punch misses, so an unattended fight goes the distance.
game::LaunchOptions endless_fight(const char* scene) {
    game::LaunchOptions options = fight(scene);
    options.cheats = {"76:FF", "77:FF"};
    return options;
}

void tap_until(Recorded& game, uint8_t button, std::string_view expression) {
    for (int i = 0; i < 3000 && !game.value(expression); i++) {
        game.session.input().set_pads({i % 6 < 3 ? button : uint8_t{}});
        game.run(1);
    }
    game.session.input().set_pads({});
    ASSERT_TRUE(game.value(expression)) << expression;
}

TEST(PunchOutLedger, ShowsThePatchesOfTheReplay) {
    SKIP_WITHOUT(whole_game().rom);
    SKIP_WITHOUT(whole_game().replay);
    Recorded game({.source = {.rom = whole_game().rom}, .movie = whole_game().replay});
    game.run(25'000);
    game.run_until("[$01] == 7");
    EXPECT_THAT(patch_lines(game, "bald-bull-1 3:9AD0 main_behavior"),
                ElementsAre("0:20 3:9AD0 $0500=$64", "0:20 3:9AD0 $0501=$9C"));
    EXPECT_THAT(patch_lines(game, "bald-bull-1 3:9AD6"),
                ElementsAre(StartsWith("0:30 3:9AD6 $05B8"), StartsWith("0:30 3:9AD6 $05B9"),
                            StartsWith("0:30 3:9AD6 $05BA"), StartsWith("0:30 3:9AD6 $05BB"),
                            StartsWith("0:30 3:9AD6 $05BC")));
    EXPECT_THAT(patch_lines(game, "glass-joe 0:942A"),
                ElementsAre(HasSubstr("$05BA"), HasSubstr("$0405")));
}

// The game's jump-table routine keeps Y in $04C9, on the way to most opcodes.
TEST(PunchOutLedger, LeavesOutTheInterpretersOwnWrites) {
    SKIP_WITHOUT(whole_game().rom);
    Recorded game(fight("piston-honda-1"));
    ASSERT_TRUE(game.go_to("5:8D91"));
    game.session.breakpoints().clear();
    game.run(1);
    EXPECT_THAT(patch_lines(game, "5:8D91"), ElementsAre(HasSubstr("$00AC=$01")));
    EXPECT_THAT(patch_lines(game, "$04C9"), testing::IsEmpty());
}

TEST(PunchOutLedger, ShowsTysonWritingTheStarCounter) {
    SKIP_WITHOUT(whole_game().rom);
    Recorded game(endless_fight("mike-tyson"));
    game.run_until("round == 2");
    tap_until(game, button::kStart, "[$04] == $FF");
    ASSERT_TRUE(game.go_to("5:9949", session::Direction::Forward, 5000));
    game.run(1);
    EXPECT_EQ(game.value("round"), 2);
    EXPECT_THAT(patch_lines(game, "match star_countdown"),
                ElementsAre(HasSubstr("5:9949 $0347=$01")));
}

TEST(PunchOutLedger, ShowsWhatDroppedARequest) {
    SKIP_WITHOUT(whole_game().rom);
    Recorded game(endless_fight("bald-bull-1"));
    game.run_until("seconds == 123");
    EXPECT_THAT(request_lines(game).back(), StartsWith("match 3:9AE7 pending"));
    game.session.input().edit(history::CheatsEdit{{}});
    game.run_until("mac_health == 0");
    tap_until(game, button::kA, "behavior_slot == 7");
    EXPECT_THAT(
        request_lines(game),
        Contains("match 3:9AE7 dropped: lost to behavior mac_got_up, asked for by Mac got up"));
}

TEST(PunchOutLedger, ExplainsPistonHondasFirstJabAndCountsDownToIt) {
    SKIP_WITHOUT(whole_game().rom);
    Recorded game(fight("piston-honda-1"));
    ASSERT_TRUE(game.go_to("start animation $16"));
    EXPECT_THAT(why_lines(game), Contains(HasSubstr("was started by behavior 5:9D8F")));

    game.session.breakpoints().clear();
    game.run(1);
    const int64_t health = game.value("mac_health");
    const int64_t frames =
        analysis::MeterReader(game.session, analysis::meters_of(game.profile)).now(0).value();
    game.run(frames - 1);
    EXPECT_EQ(game.value("mac_health"), health);
    game.run(1);
    EXPECT_LT(game.value("mac_health"), health);
}

}  // namespace
}  // namespace ringside::test
