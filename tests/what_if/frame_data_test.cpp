// The demo's figures are worked out from its scripts, in roms-test/demo/scripts.
#include "combat/attacks.h"
#include "scripts/profile/loader.h"
#include "support/scratch.h"
#include "what_if/answers.h"

namespace ringside::test {
namespace {

nlohmann::json measured(const char* scene, const char* attack,
                        const std::vector<std::string>& more = {}) {
    return answers_of(with({"frame-data", "demo", "--scene", scene, "--attack", attack}, more))
        .at(0);
}

nlohmann::json frames_from(int first, int last) { return {{first, last}}; }

TEST(FrameData, AJabIsAsItsScriptSays) {
    const nlohmann::json jab = measured("rivet", "jab");
    const int blow = 24 + 4 + 4 + 2;
    EXPECT_EQ(jab["start"], "seen");
    EXPECT_EQ(jab["wind_up"], blow);
    EXPECT_EQ(jab["active"], 1);
    EXPECT_EQ(jab["length"], blow + 10 + 4);
    EXPECT_EQ(jab["recovery"], 10 + 4 - 1);
    EXPECT_EQ(jab["damage"], 8);
    EXPECT_EQ(jab["dodge_left_works"], frames_from(blow - 2 - 18, blow - 2 - 1));
    EXPECT_EQ(jab["dodge_left_recovery"], 36 + 10 + 4 - 1);
    EXPECT_EQ(jab["block_works"], frames_from(blow - 8, blow - 1));
    EXPECT_TRUE(jab["open_face"].empty());
    EXPECT_TRUE(jab["face_left_works"].empty());
    EXPECT_EQ(jab["open_face_after_defence"], frames_from(blow, blow + 36 + 10 + 4 - 1));
}

TEST(FrameData, FindsTheOnePunchWindowAndTheOnlyDefence) {
    const int weak_spot = 6 * 4;
    const int punch_delay = 4;
    EXPECT_EQ(measured("rivet", "uppercut")["body_left_knocks_down"],
              frames_from(weak_spot - punch_delay, weak_spot - punch_delay + 5));
    const nlohmann::json sweep = measured("tusk", "sweep");
    EXPECT_FALSE(sweep["dodge_left_works"].empty());
    EXPECT_TRUE(sweep["dodge_right_works"].empty());
    EXPECT_TRUE(sweep["block_works"].empty());
}

TEST(FrameData, AnAttackThatNeverComesIsStartedByHand) {
    const Scratch files;
    const auto brief =
        files.write("a.toml", demo_profile_with("frame_limit = 3000", "frame_limit = 60"));
    nlohmann::json forced = measured("rivet", "hook", {"--profile", brief});
    EXPECT_EQ(std::exchange(forced["start"], "seen"), "forced");
    EXPECT_EQ(forced, measured("rivet", "hook"));
}

TEST(FrameData, ShardsOfCsvJoinUpAndNamesStayText) {
    const Scratch files;
    const auto profile = files.write("a.toml", demo_profile_with("\"rivet\"", "'=a,\"b\"'"));
    const std::vector<std::string> csv{"frame-data",  "demo",      "--csv", "--attack=15",
                                       "--attack=19", "--profile", profile};
    const Finished whole = run_ringside(csv);
    EXPECT_THAT(whole.lines(),
                testing::ElementsAre(testing::StartsWith("scene,id,attack,address,start,wind_up,"),
                                     testing::StartsWith("\"'=a,\"\"b\"\"\",15,feint,0:"),
                                     testing::StartsWith("tusk,19,waddle,1:")))
        << whole;
    EXPECT_EQ(run_ringside(with(csv, {"--shard=1/2", "--jobs=1"})).out +
                  run_ringside(with(csv, {"--shard=2/2"})).out,
              whole.out);
}

TEST(FrameData, MistakesAreNamed) {
    EXPECT_THAT(run_ringside({"frame-data", "demo", "--attack=kick"}), is_refusal({"\"kick\""}));
    const auto problem_with = [](const char* from, const char* to) {
        const std::vector<scripts::Problem> problems =
            scripts::check_profile(demo_profile_with(from, to), "a.toml");
        return problems.empty() ? "" : problems[0].message;
    };
    EXPECT_THAT(problem_with("0:L,2:", "0:L"), testing::HasSubstr("let go"));
    EXPECT_THAT(problem_with("blow = \"strike\"", "blow = \"kick\""), testing::HasSubstr("opcode"));
    EXPECT_THAT(problem_with("{ autopilot = 0", "{ pilot = 0"), testing::HasSubstr("pilot"));
}

TEST(FrameData, EveryAttackInPunchOutHasAName) {
    const auto rom = suite_path("punch-out.nes");
    SKIP_WITHOUT(rom);
    const scripts::ProfilePointer profile = scripts::built_in_profile("punch-out");
    for (size_t scene = 0; scene < profile->scenes.size(); ++scene) {
        const std::vector<combat::Attack> attacks =
            combat::attacks_of(scripts::Listing(profile, rom_at(rom), scene));
        EXPECT_GE(std::ranges::count(attacks, true, &combat::Attack::can_strike), 2);
        for (const combat::Attack& attack : attacks) EXPECT_NE(attack.name[0], '$') << scene;
    }
}

TEST(FrameData, TysonsUppercutFloorsMac) {
    const auto rom = suite_path("punch-out.nes");
    SKIP_WITHOUT(rom);
    const nlohmann::json uppercut =
        answers_of({"frame-data", rom, "--scene=mike-tyson", "--attack=uppercut_left"}).at(0);
    EXPECT_EQ(uppercut["damage"], 96);
    EXPECT_TRUE(uppercut["recovery"].is_null());
    EXPECT_FALSE(uppercut["dodge_left_works"].empty());
}

}  // namespace
}  // namespace ringside::test
