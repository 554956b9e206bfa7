// Changing scripts and profiles while the game runs, in the real window.
#include <gmock/gmock.h>

#include "platform/file.h"
#include "support/paths.h"
#include "window/harness/battery_cart.h"
#include "window/harness/window_driver.h"

namespace ringside::test {
namespace {

void change_file(const WindowDriver& window, std::string_view name, std::string_view from,
                 std::string_view to) {
    std::string text = window.files.read(name);
    window.files.write(name, text.replace(text.find(from), from.size(), to));
}

// Rivet's first attack is the jab of 0:80D5.
void start_at_the_first_attack(WindowDriver& window, const std::string& rom = "demo") {
    window.start({rom, "--scene", "rivet", "--debug", "--break", "0:80D5"});
    window.wait_for_fact("running", "no");
    window.wait_for_fact("current behavior", "0:80D5");
}

void type_over_line(WindowDriver& window, const std::string& place, const std::string& text) {
    window.click("line " + place);
    window.press("ctrl+e");
    window.find("line field");
    window.press("ctrl+a");
    window.type(text);
    window.press("Return");
}

// The uppercut is 0:8227 to 0:8261, and the unchanged bout has none in its first 8 seconds.
void expect_an_early_uppercut(WindowDriver& window) {
    window.wait_until("the uppercut", [&] {
        const std::string line = window.fact("current animation");
        return line >= "0:8227" && line <= "0:8261";
    });
    EXPECT_LT(window.frame(), 300);
}

TEST(Editing, SavingASourceChangesTheRunningBout) {
    WindowDriver window;
    window.start({"demo", "--scene", "rivet", "--debug", "--paused"});
    window.menu("Edit/Save the scripts as a source and watch it…");
    window.choose_file("rivet.s");
    window.find("Assembled rivet.s");

    change_file(window, "rivet.s", "play jab ", "play jabb ");
    window.find("unknown name \"jabb\"");
    change_file(window, "rivet.s", "play jabb ", "play uppercut ");
    window.find("Replay with the changes");
    window.press("space");
    expect_an_early_uppercut(window);
}

TEST(Editing, ALineIsEditedInPlaceAndOutlastsPowerAndScenes) {
    WindowDriver window;
    const std::vector<uint8_t> original = file_bytes(build_path("carts/demo.nes"));
    const std::string rom = window.files.write("game.nes", original);
    start_at_the_first_attack(window, rom);
    type_over_line(window, "0:80D4", "pause 200");
    window.find("expected 0 to 127");
    window.find("line field");
    window.press("ctrl+a");
    window.type("pause 99");
    window.press("Return");
    window.find("Replay with the changes");
    EXPECT_TRUE(window.shows("99", "Behavior"));

    window.press("ctrl+z");
    window.find("Undid");
    EXPECT_FALSE(window.shows("99", "Behavior"));
    window.press("ctrl+shift+z");
    window.menu("Game/Power cycle");
    window.press("period");
    window.menu("Game/Go to scene/Rivet");
    window.wait_for_fact("frame", "0");
    window.press("ctrl+d");
    window.find("+ 0:80D4", "Changes");
    window.find("pause 99", "Changes");

    window.menu("Edit/Export a patch or ROM…");
    window.choose_file("slow.ips");
    window.find("Exported");
    EXPECT_EQ(window.files.read("slow.ips"), std::string("PATCH\x00\x00\xE4\x00\x01\xE3"
                                                         "EOF",
                                                         14));
    EXPECT_EQ(window.quit(), 0);
    EXPECT_TRUE(file_bytes(rom) == original);
}

TEST(Editing, ASourceReplacesOnlyWhatItHolds) {
    WindowDriver window;
    start_at_the_first_attack(window);
    window.files.write("part.s", ".org 0:80D4, 1\npause 21\n");
    window.menu("Edit/Open a source and watch it…");
    window.choose_file("part.s");
    type_over_line(window, "0:80D7", "pause_random 21, 50");
    window.press("ctrl+4");
    show_memory(window, "CHR");
    type_byte(window, 0x10, 0x5A);
    const auto game = [&](const std::string& name) {
        window.menu("Edit/Export a patch or ROM…");
        window.choose_file(name);
        return Rom(*rom_at(window.files.path(name)));
    };
    Rom expected = game("before.nes");
    ASSERT_EQ(expected.chr[0x10], 0x5A);
    ++expected.prg[0xD4];

    change_file(window, "part.s", "21", "22");
    window.wait_for_message("Assembled part.s");
    const Rom after = game("after.nes");
    EXPECT_TRUE(after.prg == expected.prg);
    EXPECT_TRUE(after.chr == expected.chr);
}

TEST(Editing, AChordKeepsItsModifierThroughASlowPicture) {
    WindowDriver window;
    start_at_the_first_attack(window);
    // On a busy machine, two clicks may arrive too far apart to be a double one.
    window.wait_until("the line's field", [&] {
        window.double_click(window.find("line 0:80D4"));
        return window.shows("line field");
    });
    window.press("End");
    window.press_in_a_stall("ctrl+a");
    window.type("pause 7");
    EXPECT_FALSE(window.shows("20pause 7"));
    EXPECT_TRUE(window.shows("pause 7"));
}

TEST(Editing, AReplayRunsAScriptThatHasMoved) {
    WindowDriver window;
    start_at_the_first_attack(window);
    window.click("line 0:80D5");
    window.press("ctrl+n");
    window.find("line field");
    window.type("play uppercut");
    window.press("Return");
    window.find("moved to 0:9000");
    window.press("ctrl+shift+e");
    window.find("Replaying from frame 0");
    expect_an_early_uppercut(window);
}

TEST(Editing, AProfileIsReloadedWhenItIsSaved) {
    WindowDriver window;
    const std::string profile = window.files.write(
        "mine.toml", platform::read_text_file(source_path("debugger/profiles/demo.toml")));
    window.start({"demo", "--profile", profile, "--scene", "rivet", "--debug", "--paused"});
    change_file(window, "mine.toml", "title = \"Behavior\"", "titel = \"Tactics\"");
    window.find("unknown key \"titel\"");
    window.find("panel Behavior");
    change_file(window, "mine.toml", "titel", "title");
    window.find("panel Tactics");

    // Nothing may be left that refers to the old tiers and scenes.
    const auto visit_panels = [&] {
        window.press("period", 2);
        for (const char* tab : {"Why", "Meters", "Table", "Requests", "Coverage", "Patches"}) {
            window.click(tab);
        }
    };
    visit_panels();
    window.files.write("mine.toml",
                       "format = 1\nname = 'new'\n[[tier]]\nname = 'only'\nhook = 0xE000\nat = 0");
    window.find("Reloaded mine.toml: 0 scripts");
    visit_panels();
    EXPECT_EQ(window.quit(), 0);
}

}  // namespace
}  // namespace ringside::test
