// Opening games, and the files that the window keeps for them.
#include <gmock/gmock.h>

#include <cstdlib>

#include "platform/file.h"
#include "support/paths.h"
#include "support/small_cart.h"
#include "text/text.h"
#include "window/harness/battery_cart.h"
#include "window/harness/saved_console.h"
#include "window/shell/app.h"

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>
#endif

namespace ringside::test {
namespace {

std::string pad_reader_text() { return std::string(as_text(pad_reader_file())); }

TEST(Opening, AZipByDialogThenAChoiceThenTheRecentList) {
    WindowDriver window;
    window.files.write_zip("one.zip", {{"readme.txt", "hello"}, {"PADS.NES", pad_reader_text()}});
    window.files.write_zip("two.zip",
                           {{"first.nes", pad_reader_text()}, {"second.nes", pad_reader_text()}});
    window.files.write("broken.nes", "not a ROM");
    window.start({"demo", "--paused"});

    window.press("ctrl+o");
    window.choose_file("broken.nes");
    window.find("broken.nes");
    EXPECT_EQ(window.fact("game"), "demo");

    window.press("ctrl+o");
    window.click("one.zip");
    window.click("Open");
    window.wait_for_fact("game", "one");
    window.press("space");

    window.press("ctrl+o");
    window.choose_file("two.zip");
    window.click("second.nes");
    window.wait_for_fact("game", "second");
    EXPECT_EQ(window.quit(), 0);

    window.start({"demo", "--paused"});
    window.menu("File/Open recent/2  one.zip");
    window.wait_for_fact("game", "one");
}

// The probe reads the letters back from the shapes that were drawn.
TEST(Opening, NamesAreDrawnInTheirOwnLetters) {
    WindowDriver window;
    for (const char* name : {"パンチ拳闘.nes", "拳击游戏.nes", "Quyền anh.nes"}) {
        window.files.write(name, pad_reader_text());
    }
    window.start({"demo", "--paused"});
    window.press("ctrl+o");
    window.find("拳击游戏.nes");
    window.find("Quyền anh.nes");
    window.click("パンチ拳闘.nes");
    window.click("Open");
    window.wait_for_fact("game", "パンチ拳闘");
}

// No tool can drag a file from a desktop, so this window runs here and gets SDL's own event.
TEST(Opening, ADroppedFile) {
#ifdef __SANITIZE_ADDRESS__
    const __lsan::ScopedDisabler drivers_leaks;  // D-Bus and Mesa never free all that they take
#endif
    const WindowDriver server;
    setenv("DISPLAY", server.display().c_str(), 1);
    setenv("SDL_VIDEODRIVER", "x11", 1);
    setenv("SDL_AUDIODRIVER", "none", 1);
    setenv("XDG_CONFIG_HOME", server.files.folder().c_str(), 1);
    setenv("XDG_DATA_HOME", server.files.folder().c_str(), 1);
    window::App app(game::launch({}), {});
    const auto drop = [](const std::string& path) {
        SDL_Event event{.type = SDL_DROPFILE};
        event.drop.file = SDL_strdup(path.c_str());
        SDL_PushEvent(&event);
    };
    drop(server.files.write("dropped.lua", "io.open('ran.txt', 'w'):write(6 * 7)"));
    drop(server.files.write("dropped.nes", pad_reader_file()));
    SDL_Event quit{.type = SDL_QUIT};
    SDL_PushEvent(&quit);
    app.run();
    EXPECT_EQ(app.game().name, "dropped");
    EXPECT_EQ(server.files.read("ran.txt"), "42");
}

class BatterySave : public testing::Test {
protected:
    BatterySave() { window.files.write("quest.nes", start_counter_file()); }

    std::string kept() { return window.game_file("battery.sav"); }

    void play_a_frame() {
        window.start({"quest.nes", "--paused"});
        window.press("period");
    }

    WindowDriver window;
};

TEST_F(BatterySave, ARawOneBesideTheRomLoadsAndProgressCarriesOver) {
    std::string save(8192, 'x');
    save[0] = 40;
    window.files.write("quest.sav", save);
    for (int session = 0; session < 2; ++session) {
        play_a_frame();
        EXPECT_EQ(window.quit(), 0);
    }
    EXPECT_EQ(window.files.read("quest.sav"), save);
    save[0] = 42;
    EXPECT_EQ(window.files.read(kept()), save);
}

TEST_F(BatterySave, OneOfTheWrongSizeIsNeverOverwritten) {
    std::filesystem::create_directories(window.files.path("data/ringside/saves"));
    window.files.write("data/ringside/saves/quest.sav", std::string(1234, 'x'));
    play_a_frame();
    EXPECT_EQ(window.quit(), 0);
    EXPECT_EQ(window.files.read(kept()), std::string(1234, 'x'));
    EXPECT_THAT(window.files.read("program.log"),
                testing::HasSubstr("battery.sav: has 1234 bytes, but this cart saves 8192"));
}

TEST_F(BatterySave, AFolderThatCannotBeWrittenGivesAMessageAndAnotherTry) {
    std::filesystem::create_directories(window.files.path("data/ringside"));
    const std::string obstacle = window.files.write("data/ringside/games", "");
    play_a_frame();
    window.find("cannot make this folder");
    std::filesystem::remove(obstacle);
    window.wait_until("the save",
                      [&] { return std::filesystem::exists(window.files.path(kept())); });
    window.kill();
    EXPECT_EQ(window.files.read(kept()).size(), 8192U);
}

TEST(Opening, AProfileWithoutCombatHasReadingsAndNoFight) {
    WindowDriver window;
    const std::string profile = window.files.write(
        "plain.toml", "format = 1\nname = 'plain'\n[[reading]]\nlabel = 'Tempo'\nvalue = '7'\n");
    window.start({"demo", "--paused", "--debug"});
    window.click("Fight", 3);
    window.click("Open as a window");
    window.quit();

    window.start({"demo", "--profile", profile, "--paused"});
    window.find("Tempo", "Readings");
    window.press("ctrl+3");
    window.menu("View/Panels");
    window.find("menu View/Panels/Readings");
    for (const char* word : {"Fight", "Frame windows", "Frame data", "moves"}) {
        EXPECT_FALSE(window.shows(word)) << word;
    }
}

TEST(Opening, NamesAreShownWhole) {
    WindowDriver window;
    std::string profile = platform::read_text_file(source_path("debugger/profiles/demo.toml"));
    const std::string title = "title = \"Rivet";
    profile.insert(profile.find(title) + title.size(), " ##2 100%s");
    window.start({window.files.write("a##b###c%n.nes", file_bytes(build_path("carts/demo.nes"))),
                  "--profile", window.files.write("mine.toml", profile), "--scene", "rivet",
                  "--debug", "--paused"});
    window.find("Rivet ##2 100%s", "Fight");
    window.menu("File/Open recent");
    const Place entry = window.find("menu File/Open recent/");
    EXPECT_TRUE(entry.holds(window.find("a##b###c%n.nes")));
    EXPECT_EQ(window.find("a##b###c%n.nes").name, "a##b###c%n.nes");
}

TEST(Opening, ACartsWarningsAreShown) {
    WindowDriver window;
    std::vector<uint8_t> file = pad_reader_file();
    file[7] |= 1;
    window.start({window.files.write("Arcade (Europe).nes", file), "--paused"});
    window.wait_for_message("Vs.");
    EXPECT_EQ(window.fact("region"), "PAL");
}

TEST(Opening, DamagedSettingsAreReportedAndLeftAlone) {
    WindowDriver window;
    std::filesystem::create_directories(window.files.path("config/ringside"));
    window.files.write("config/ringside/settings.toml", "[sound]\nvolume = loud");
    window.start({"demo", "--paused"});
    window.press("ctrl+m");
    EXPECT_EQ(window.quit(), 0);
    EXPECT_THAT(window.files.read("program.log"), testing::HasSubstr("settings.toml: line 2"));
    EXPECT_EQ(window.files.read("config/ringside/settings.toml"), "[sound]\nvolume = loud");
}

}  // namespace
}  // namespace ringside::test
