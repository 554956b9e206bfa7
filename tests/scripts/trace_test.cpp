#include <gmock/gmock.h>

#include "games.h"
#include "scripts/profile/loader.h"
#include "scripts/trace/flow_check.h"
#include "scripts/trace/scene_entry.h"
#include "support/errors.h"
#include "support/paths.h"
#include "text/text.h"

namespace ringside::test {
namespace {

using testing::HasSubstr;

scripts::ProfilePointer demo_profile_with(std::string_view from, std::string_view to) {
    const std::string text(as_text(file_bytes(source_path("debugger/profiles/demo.toml"))));
    return scripts::parse_profile(replaced(text, from, to), "demo.toml");
}

std::vector<std::string> disagreements_of(const scripts::ProfilePointer& profile) {
    Console console(demo_game().rom());
    const formats::Movie entry = enter_scene(console, profile, 0);
    scripts::FlowCheck check(profile, demo_game().rom());
    for (int i = 0; i < 900; ++i) formats::play_frame(console, entry, {.observer = &check});
    EXPECT_GT(check.fetches(1), 10);
    std::vector<std::string> messages;
    for (const scripts::Disagreement& it : check.disagreements()) messages.push_back(it.message);
    return messages;
}

// In roms-test/demo/scripts/rivet.inc, the entrance shows a pose for 6 frames and then moves for 4.
TEST(Trace, FollowsEachTierFromTheScenesFirstFrame) {
    const std::vector<std::string> trace = trace_of(demo_game(), "rivet", 11);
    EXPECT_EQ(trace.front(), "0 match set_slot");
    EXPECT_THAT(trace, testing::IsSupersetOf({"0 animation pose", "0 player listen",
                                              "6 animation move", "10 animation pose_mirrored"}));
}

TEST(Trace, ChangesNothing) {
    Console plain(demo_game().rom());
    const formats::Movie entry = enter_scene(plain, demo_game().shared_profile(), 1);
    Console traced = plain;
    scripts::Tracer tracer(demo_game().shared_profile());
    for (int i = 0; i < 300; ++i) {
        formats::play_frame(plain, entry, {});
        formats::play_frame(traced, entry, {.observer = &tracer});
    }
    EXPECT_GT(tracer.state().thread(2).fetches, 0);
    EXPECT_EQ(plain.save_state(), traced.save_state());
}

TEST(Trace, ASceneThatNeverComesIsAnError) {
    scripts::Profile profile = demo_game().profile();
    profile.scene_entry.ready = Expression("0");
    profile.scene_entry.frame_limit = 20;
    Console console(demo_game().rom());
    EXPECT_ERROR(enter_scene(console, std::make_shared<scripts::Profile>(profile), 0),
                 "rivet was not reached in 20 frames");
}

TEST(FlowCheck, TheDemoAgreesWithItsProfile) {
    EXPECT_THAT(disagreements_of(demo_game().shared_profile()), testing::IsEmpty());
}

TEST(FlowCheck, FindsAWrongLength) {
    EXPECT_THAT(disagreements_of(demo_profile_with("lengths: u8[2]", "lengths: u8[3]")),
                testing::Contains(HasSubstr("should lead to 0:80DB, but the game went to 0:80DA")));
}

TEST(FlowCheck, FindsAWrongCondition) {
    EXPECT_THAT(disagreements_of(demo_profile_with("[$23] != 1", "[$23] == 1")),
                testing::Contains(HasSubstr("loop rivet_enter_step should lead to 0:8145")));
}

TEST(FlowCheck, FindsAMissingOpcode) {
    EXPECT_THAT(disagreements_of(demo_profile_with("code = \"0A\"\nname = \"unlock\"",
                                                   "code = \"0B\"\nname = \"unlock\"")),
                testing::Contains(HasSubstr("$0A ran, and is not in the profile")));
}

}  // namespace
}  // namespace ringside::test
