// Branches and saved sessions, in the real window.
#include <gmock/gmock.h>

#include "window/harness/window_driver.h"

namespace ringside::test {
namespace {

TEST(BranchesPanel, NamesComparesSwitchesSavesAndRemoves) {
    WindowDriver window;
    window.start({"demo", "--input", "10:U,11:", "--break", "jab_over"});
    window.wait_for_fact("frame", "106");
    window.wait_for_fact("running", "no");
    window.press("ctrl+shift+b");
    window.type("stands");
    window.press("Return");
    window.press("comma", 8);
    window.hold("Left");
    window.press("period", 5);
    window.release("Left");

    window.press("ctrl+b");
    window.click("branch stands");
    window.click("Compare");
    window.find("Scripts differ from stands at frame");
    window.find("player differs at", "Timeline");
    window.click(window.find("Go", "Branches"));
    window.wait_for_fact("frame", "106");

    window.press("ctrl+shift+s");
    window.choose_file("both.session");
    window.find("Saved ");
    window.click("branch Branch 2");
    window.click("Remove…");
    window.click("Remove it");
    window.wait_until("it is gone", [&] { return !window.shows("branch Branch 2"); });
    EXPECT_EQ(window.frame(), 106);

    window.menu("File/Open a session…");
    window.choose_file("both.session");
    window.double_click(window.find("branch Branch 2"));
    window.wait_for_fact("frame", "104");
}

TEST(BranchesPanel, ASessionBringsItsEditsToTheUneditedGamesFolder) {
    WindowDriver window;
    window.start({"demo", "--break", "0:80D5"});
    window.wait_for_fact("running", "no");
    const std::string folder = window.fact("folder");
    window.double_click(window.find("line 0:80D5"));
    window.find("line field");
    window.press("ctrl+a");
    window.type("play hook");
    window.press("Return");
    window.find("Replay with the changes");
    window.press("ctrl+shift+s");
    window.choose_file("edited.session");
    window.find("Saved ");
    window.quit();

    window.start({"demo", "--session", "edited.session", "--paused"});
    EXPECT_EQ(window.fact("folder"), folder);
    window.press("ctrl+d");
    window.find("+ 0:80D5", "Changes");
}

}  // namespace
}  // namespace ringside::test
