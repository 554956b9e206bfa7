// The what-if panels, in the real window. Rivet's first jab strikes in frame 106, and a dodge
// begun on frames 86 to 103 avoids it.
#include <gmock/gmock.h>

#include "support/program.h"
#include "window/harness/window_driver.h"

namespace ringside::test {
namespace {

// Opens the demo paused at this frame, having taken over from the autopilot.
void start_demo_at(WindowDriver& window, int frame, const std::string& more_input = "") {
    window.start({"demo", "--input", "10:U,11:" + more_input, "--break",
                  "when frame == " + std::to_string(frame)});
    window.wait_for_fact("frame", std::to_string(frame));
    window.wait_for_fact("running", "no");
}

TEST(WhatIf, ReviewsAnAttemptAndPlaysABetterOne) {
    WindowDriver window;
    start_demo_at(window, 110, ",83:L,86:");
    window.press("ctrl+3");
    window.find("dodge_left on frame 83: 3 frames early");
    window.click("dodge_right 95");
    window.wait_until("the dodge to be played", [&] { return window.frame() < 106; });
    window.press("space");
    window.wait_until("the dodge to end", [&] { return window.frame() > 106; });
    window.press("ctrl+alt+a");
    window.find("dodge_right on frame 95: on time");
}

TEST(WhatIf, CountsOddsAndBendsThem) {
    WindowDriver window;
    start_demo_at(window, 122);
    window.press("ctrl+2");
    window.find("next: hook");
    window.press("ctrl+3");
    window.wait_for_fact("odds of feint", "64");
    window.find("hook  (as things stand)");

    window.press("ctrl+alt+m");
    window.click("goal");
    window.type("animation == animation.feint && frame < 150");
    window.press("Return");
    window.find("the goal is reached at frame 142");
    window.click("Save movie");
    window.choose_file(window.files.path("feint.fm2"));
    window.find("Wrote feint.fm2");
    EXPECT_EQ(run_ringside({"run", "demo", "--movie", window.files.path("feint.fm2"), "--print",
                            "animation == animation.feint"})
                  .out,
              "1\n");
}

TEST(WhatIf, MeasuresAttacksAndExportsThem) {
    WindowDriver window;
    window.start({"demo", "--paused"});
    window.press("ctrl+alt+d");
    window.click("jab");
    window.find("jab: wind-up 34, active 1, recovery 13, damage 8");
    window.click("Export CSV");
    window.choose_file(window.files.path("rivet.csv"));
    window.find("Wrote rivet.csv");
    EXPECT_THAT(window.files.read("rivet.csv"), testing::HasSubstr("\nrivet,12,jab,"));
}

}  // namespace
}  // namespace ringside::test
