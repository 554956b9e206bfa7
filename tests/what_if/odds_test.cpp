#include <map>

#include "support/scratch.h"
#include "what_if/answers.h"

namespace ringside::test {
namespace {

using Counts = std::map<std::string, int>;

Counts odds_of(const std::vector<std::string>& options) {
    Counts counts;
    for (const nlohmann::json& row : answers_of(with({"odds"}, options))) {
        EXPECT_EQ(row["of"], 256);
        counts[row["outcome"]] += row["count"].get<int>();
    }
    return counts;
}

const std::vector<std::string> kRivetsBlow{"demo", "--input", kTakeOver, "--at", "0:80DA"};

TEST(Odds, SixOfEightSlotsAreThreeQuarters) {
    EXPECT_EQ(odds_of(kRivetsBlow), (Counts{{"hook", 192}, {"feint", 64}}));
}

TEST(Odds, ABranchIsNamedByWhereItGoes) {
    EXPECT_EQ(odds_of({"demo", "--input", kTakeOver, "--at", "0:80E4"}),
              (Counts{{"steady_taunt", 64}, {"not taken", 192}}));
}

TEST(Odds, CountWhatTheGameDoesEvenIfTheProfileGuessesWrong) {
    const Scratch files;
    const auto wrong = files.write("a.toml", demo_profile_with("random >> 5", "random & 1"));
    EXPECT_EQ(odds_of(with(kRivetsBlow, {"--profile", wrong})), odds_of(kRivetsBlow));
}

TEST(Odds, JointOddsFollowTheCartsGenerator) {
    Counts expected;
    for (int first = 0; first < 256; ++first) {
        const int pause = first < 128 ? 20 : 50;
        int second = first;  // stepped by the draw, and by each frame of the pause
        for (int step = 0; step <= pause; ++step) second = (second * 109 + 57) % 256;
        ++expected[std::to_string(pause) + (second < 192 ? ", hook" : ", feint")];
    }
    const std::vector<std::string> both{"demo", "--input", kTakeOver, "--at=0:80D7", "--depth=2"};
    EXPECT_EQ(odds_of(both), expected);

    Counts sum = odds_of(with(both, {"--shard=1/2", "--jobs=1"}));
    for (const auto& [outcome, count] : odds_of(with(both, {"--shard=2/2", "--jobs=5"}))) {
        sum[outcome] += count;
    }
    EXPECT_EQ(sum, expected);
}

TEST(Odds, SayWhenTheHorizonComesFirst) {
    EXPECT_EQ(odds_of(with(kRivetsBlow, {"--depth=2", "--horizon=3"})),
              (Counts{{"hook, no choice", 192}, {"feint, no choice", 64}}));
}

TEST(Odds, NameAnInstructionThatNeverRunsOrIsNone) {
    const Finished never = run_ringside(with({"odds", "--frames=100"}, kRivetsBlow));
    EXPECT_EQ(never.status, 1);
    EXPECT_THAT(never.err, testing::HasSubstr("0:80DA did not run in 100 frames"));
    EXPECT_THAT(run_ringside({"odds", "demo", "--at", "0:80DB"}), is_refusal({"--at", "0:80DA"}));
    EXPECT_THAT(run_ringside({"odds", "demo", "--at", "nowhere"}), is_refusal({"--at", "nowhere"}));
}

TEST(Odds, PistonHondaHooksThreeTimesInFour) {
    const auto rom = suite_path("punch-out.nes");
    SKIP_WITHOUT(rom);
    EXPECT_EQ(odds_of({rom, "--scene", "piston-honda-1", "--at", "5:9D93"}),
              (Counts{{"hook", 192}, {"nothing", 64}}));
}

}  // namespace
}  // namespace ringside::test
