// From no profile to a live pane with a corrected opcode, in the real window. The cart is
// roms-test/interpreters/jump_table.s, whose opcode $02 moves an actor to two coordinates.
#include <gmock/gmock.h>

#include "support/paths.h"
#include "window/harness/window_driver.h"

namespace ringside::test {
namespace {

using testing::HasSubstr;

TEST(FindScripts, ADraftBecomesAPaneIsCorrectedThereAndIsKept) {
    WindowDriver window;
    // Away from its symbols.
    const std::string rom =
        window.files.write("game.nes", file_bytes(build_path("carts/jump_table.nes")));
    window.start({rom, "--break", "when frame == 60"});
    window.wait_for_fact("running", "no");
    window.press("comma", 2);
    const std::string cycle = window.fact("cycle");
    window.click("Find scripts");
    window.find("one of 7 handlers", "Find scripts");
    window.click("make a pane of candidate 1");
    window.find("has a pane");
    EXPECT_EQ(window.fact("cycle"), cycle);
    window.find("of 60");

    window.click("line 0:810D", 3);
    window.click("Name or correct its opcode…");
    window.press("ctrl+a");
    window.type("wait");
    window.find("another opcode has it");
    window.press("ctrl+a");
    window.type("move");
    window.click("Add an operand");
    window.find("it takes 02 ");
    window.click("OK");
    window.find("move", "Script panes");
    EXPECT_THAT(window.files.read(window.game_file("profile.toml")),
                HasSubstr(R"(name = "move", length = 3, operands = ["operand1: u8"] },  # seen)"));
    window.press("ctrl+t");
    window.click("opcode length");
    window.press("ctrl+a");
    window.type("5");
    window.find("it takes 02 1E 28 01 05");
    window.press("Return");
    window.find("$05", "Script panes");
    EXPECT_EQ(window.fact("cycle"), cycle);
    window.kill();

    window.start({rom, "--break", "when frame == 5"});
    window.find("move", "Script panes");
}

TEST(FindScripts, CorrectingABuiltInProfileCopiesItFirst) {
    WindowDriver window;
    window.start({"demo", "--break", "0:80D5"});
    window.click("line 0:80D5");
    window.press("ctrl+t");
    window.press("ctrl+a");
    window.type("perform");
    window.press("Return");
    window.find("perform", "Behavior");
    const std::string kept = window.files.read(window.game_file("profile.toml"));
    EXPECT_THAT(kept, HasSubstr("name = \"perform\""));
    EXPECT_THAT(kept, HasSubstr("[combat"));

    // What history has recorded answers to the new name.
    window.press("ctrl+shift+F9");
    window.press("period", 2);
    window.click("line 0:80D5", 3);
    window.click("Break on this opcode");
    window.press("shift+F5");
    window.find("op behavior perform");
    window.wait_for_fact("frame", "72");
}

}  // namespace
}  // namespace ringside::test
