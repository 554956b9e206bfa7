// The what-if panels, in the real window. Rivet's first jab strikes in frame 106, and a dodge
// begun on frames 86 to 103 avoids it.
#include <gmock/gmock.h>

#include "support/program.h"
#include "window/harness/window_driver.h"

namespace ringside::test {
namespace {

// Runs the demo to a script line, having taken over from the autopilot.
void run_demo_to(WindowDriver& window, const char* line, const char* frame,
                 const std::string& more_input = "") {
    window.start({"demo", "--input", "10:U,11:" + more_input, "--break", line});
    window.wait_for_fact("frame", frame);
    window.wait_for_fact("running", "no");
}

TEST(WhatIf, ReviewsAnAttemptAndPlaysABetterOne) {
    WindowDriver window;
    run_demo_to(window, "jab_over", "106", ",83:L,86:");
    window.press("ctrl+3");
    window.find("dodge_left on frame 83: 3 frames early");
    window.click("dodge_right 95");
    window.wait_for_fact("frame", "139");
    window.press("ctrl+alt+a");
    window.find("dodge_right on frame 95: on time");
}

TEST(WhatIf, CountsOddsAndBendsThem) {
    WindowDriver window;
    run_demo_to(window, "0:80D7", "121");
    window.press("period");
    window.press("ctrl+2");
    window.find("next: hook");
    window.press("ctrl+3");
    window.wait_for_fact("odds of feint", "64");
    window.find("hook (as things stand)");

    window.press("ctrl+alt+m");
    window.click("goal");
    window.type("animation == animation.feint && frame < 150");
    window.press("Return");
    window.find("the goal is reached at frame 142");
    window.click("Save movie");
    window.choose_file("feint.fm2");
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
    window.click(window.find("jab", "Frame data"));
    window.find("jab: wind-up 34, active 1, recovery 13, damage 8");
    window.click("Export CSV");
    window.choose_file("rivet.csv");
    window.find("Wrote rivet.csv");
    EXPECT_THAT(window.files.read("rivet.csv"), testing::HasSubstr("\nrivet,12,jab,"));
}

}  // namespace
}  // namespace ringside::test
