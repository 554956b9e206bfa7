// The script debugger in the real window. Addresses are those of roms-test/demo/scripts/rivet.inc.
#include <gmock/gmock.h>

#include <filesystem>
#include <sstream>

#include "window/harness/window_driver.h"

namespace ringside::test {
namespace {

using testing::HasSubstr;

class Inspecting : public testing::Test {
protected:
    static constexpr const char* kWorkspace = "data/ringside/workspaces/demo.toml";

    void start() { window.start({"demo", "--debug", "--paused"}); }
    void start_and_run_to(const std::string& breakpoint) {
        window.start({"demo", "--debug", "--paused", "--break", breakpoint});
        window.press("F5");
        window.find("Breakpoint 1");
    }
    void enter(const std::string& text) {
        window.type(text);
        window.press("Return");
    }
    int64_t cycle() { return std::stoll(window.fact("cycle")); }

    Place on_timeline(double frame) {
        Place place = window.find("timeline lanes");
        double first = 0;
        double span = 0;
        std::istringstream(window.fact("timeline")) >> first >> span;
        place.x += static_cast<int>((frame + 0.5 - first) / span * place.width);
        place.y += place.height - 6;
        place.width = place.height = 1;
        return place;
    }

    WindowDriver window;
};

TEST_F(Inspecting, SetsABreakpointByMouseHitsItStepsBackAndClicksALedgerRow) {
    start_and_run_to("steady");
    window.press("ctrl+shift+F9");
    window.click("margin 0:80D7");
    window.press("F5");
    window.find("Breakpoint 2: line 0:80D7");
    const int64_t at_hit = cycle();

    window.press("shift+F11");
    EXPECT_EQ(window.fact("current behavior"), "0:80D5");
    EXPECT_LT(cycle(), at_hit);
    window.menu("Debug/Step");
    EXPECT_EQ(cycle(), at_hit);

    window.click("Bytes");
    window.click("patch filter");
    window.type("special");
    window.click("patch match 0:8062 special_behavior");
    EXPECT_EQ(window.fact("current match"), "0:8062");
    EXPECT_LT(window.frame(), 10);
    window.press("F5");
    window.wait_for_fact("cycle", std::to_string(at_hit));
}

TEST_F(Inspecting, TheTimelineZoomsJumpsForecastsAndForks) {
    start_and_run_to("start animation jab");
    const int64_t end = window.frame();
    window.find("forecast");
    window.click(on_timeline(end + 100));
    EXPECT_NEAR(window.frame(), end + 100, 1);

    for (int i = 0; i < 5; i++) window.click(on_timeline(40), 4);
    window.click(on_timeline(40));
    EXPECT_EQ(window.frame(), 40);
    window.press("ctrl+End");
    EXPECT_GT(window.frame(), end);

    window.press("ctrl+Home");
    window.hold("Left");
    window.press("period");
    window.release("Left");
    window.press("ctrl+End");
    EXPECT_EQ(window.frame(), 1) << "new input in the past starts a new future";
}

TEST_F(Inspecting, FollowsTheWhyChainThenFindsAndGraphs) {
    start_and_run_to("start animation jab");
    window.press("F11");
    EXPECT_EQ(window.fact("current animation"), "0:81D0") << "a hit chooses the tier to step in";
    window.press("ctrl+i");
    window.click("reason 1");
    EXPECT_EQ(window.fact("current behavior"), "0:80D5");

    window.press("ctrl+g");
    window.find("75%", "Graph");
    window.menu("Debug/Graph/Export as DOT…");
    window.choose_file("out.dot");
    EXPECT_THAT(window.files.read("out.dot"), HasSubstr("digraph \"steady\""));

    window.press("ctrl+f");
    window.type("wind_up_frames");
    window.find("found 0:8095");
    window.find("tests", "Find");
}

TEST_F(Inspecting, ATextFieldKeepsOnlyTheShortcutsThatItUses) {
    start_and_run_to("steady");
    const int64_t at_hit = cycle();
    window.click("patch filter");
    window.type("special");
    EXPECT_FALSE(window.shows("Words of the change")) << "its tooltip would cover the rows";
    window.press("ctrl+Home");
    EXPECT_EQ(cycle(), at_hit);
    window.press("ctrl+a");
    window.type("main_behavior");
    window.find("steady", "Patches");

    window.press("ctrl+i");
    window.find("script running?");
    window.press("ctrl+4");
    window.wait_for_fact("layout", "Machine");
}

TEST_F(Inspecting, TheWorkspaceSurvivesACrash) {
    start_and_run_to("steady");
    window.click("margin 0:80D5");
    window.press("ctrl+k");
    enter("100%s my note");
    window.press("ctrl+shift+w");
    enter("wind_up_frames * 2");
    window.wait_for_fact("meter wind_up_frames * 2", "48");
    window.kill();

    start();
    window.press("F5");
    window.find("Breakpoint 1: line 0:80D5");
    window.find("100%s my note");
    EXPECT_EQ(window.fact("meter wind_up_frames * 2"), "48");
    EXPECT_THAT(window.files.read(window.game_file("workspace.toml")),
                testing::Not(HasSubstr("steady")))
        << "--break holds for one run";
}

TEST_F(Inspecting, ADialogAndAPanelCanOpenTogether) {
    window.start({"demo", "--paused"});
    window.press("ctrl+shift+w");
    enter("6 * 7");
    window.wait_for_fact("meter 6 * 7", "42");
}

TEST_F(Inspecting, AWorkspaceFromANewerReleaseIsLeftAlone) {
    std::filesystem::create_directories(window.files.path("data/ringside/workspaces"));
    window.files.write(kWorkspace, "format = 99\n");
    start();
    window.find("Nothing is saved");
    window.press("ctrl+F9");
    enter("op juggle");
    window.find("there is no opcode");
    EXPECT_EQ(window.quit(), 0);
    EXPECT_EQ(window.files.read(window.game_file("workspace.toml")), "format = 99\n");
}

}  // namespace
}  // namespace ringside::test
