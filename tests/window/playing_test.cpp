// Keys, saved states, movies, cheats and captures, in the real window.
#include <gmock/gmock.h>

#include "support/program.h"
#include "support/small_cart.h"
#include "window/harness/saved_console.h"

namespace ringside::test {
namespace {

// On a cart that keeps what it reads from the pads.
class Playing : public testing::Test {
protected:
    void start(std::vector<std::string> options = {}) {
        options.insert(options.end(), {rom, "--paused"});
        window.start(options);
    }

    void step_holding(const std::string& key, int frames) {
        window.hold(key);
        window.press("period", frames);
        window.release(key);
    }

    uint8_t ram(uint16_t address) { return saved_console(window, rom).peek(Space::Ram, address); }

    WindowDriver window;
    std::string rom = window.files.write("pads.nes", pad_reader_file());
};

TEST_F(Playing, AReboundKeyWorksAndIsKept) {
    start();
    window.press("F1");
    window.click("bind Player 1 A");
    window.press("k");
    window.click("Shortcuts");
    window.click("bind File/Open…");
    window.press("ctrl+j");
    EXPECT_EQ(window.quit(), 0);

    start();
    step_holding("x", 5);
    EXPECT_EQ(ram(kPadsAt), 0);
    step_holding("k", 2);
    EXPECT_EQ(ram(kPadsAt), 0x80);  // A is the first bit to be read
    window.press("ctrl+j");
    window.find("Open a game");
}

TEST_F(Playing, StatesAreSavedLoadedAndUndone) {
    start();
    step_holding("x", 6);
    const std::vector<uint8_t> saved = saved_console(window, rom).save_state();
    window.kill();

    start();
    window.press("period", 2);
    window.press("F3");
    window.find("thumbnail 1");
    EXPECT_FALSE(window.shows("thumbnail 2"));
    window.click("Load slot 1");
    EXPECT_EQ(window.frame(), 6);
    EXPECT_EQ(saved_console(window, rom).save_state(), saved);
    window.press("shift+F4");
    EXPECT_EQ(window.frame(), 2);

    window.files.write(window.game_file("2.state"), std::span(saved).first(saved.size() / 2));
    window.press("alt+2");
    window.press("F4");
    EXPECT_THAT(window.files.read("program.log"), testing::HasSubstr("2.state: "));
    EXPECT_EQ(window.frame(), 2);
}

TEST_F(Playing, ARerecordedMoviePlaysBackToTheSameState) {
    start({"--record", "take.fm2"});
    step_holding("x", 6);
    window.press("F2");
    step_holding("Left", 3);
    window.press("F4");  // drops the three frames of Left
    step_holding("z", 3);
    window.press("comma");  // and this, one of B
    step_holding("Up", 3);
    const uint8_t history = ram(kPadHistoryAt);
    window.menu("Movie/Stop");

    const std::string movie = window.files.read("take.fm2");
    EXPECT_THAT(movie, testing::HasSubstr("rerecordCount 2"));
    EXPECT_THAT(movie, testing::Not(testing::HasSubstr("|.L")));
    const Finished replay =
        run_ringside({"run", rom, "--frames", "11", "--print", "[$13]", "--input", "0:A,6:B,8:U"});
    EXPECT_EQ(replay.out, std::to_string(history) + '\n');

    window.press("ctrl+p");
    window.choose_file("take.fm2");
    window.find("Movie ");
    window.press("alt+i");
    window.press("alt+l");
    window.wait_for_fact("frame", "0");
    window.press("period", 11);
    EXPECT_EQ(ram(kPadHistoryAt), history);
    window.find("1 ...U.... 2 ........");
    window.find("frame 11 lag ");
}

TEST(Cheats, AreTypedInToggledAndKept) {
    WindowDriver window;
    // LDA $F800, STA $10, over and over.
    const std::string rom = window.files.write(
        "cheat.nes", small_cart_file({0xAD, 0x00, 0xF8, 0x85, 0x10, 0x4C, 0x00, 0xE0}));
    const auto value_read = [&] {
        window.press("period");
        return saved_console(window, rom).peek(Space::Ram, 0x10);
    };
    window.start({rom, "--paused"});
    const uint8_t plain = value_read();
    window.menu("Tools/Cheats…");
    window.click("Code");
    window.type("f800:2a");
    window.click("Add");
    EXPECT_EQ(window.quit(), 0);

    window.start({rom, "--paused"});
    EXPECT_EQ(value_read(), 0x2A);
    window.menu("Tools/Cheats…");
    window.click("switch f800:2a");
    EXPECT_EQ(value_read(), plain);
}

TEST(Captures, MatchThoseOfTheCommandLine) {
    WindowDriver window;
    window.start({"demo", "--paused"});
    window.press("shift+F12");
    window.press("period", 20);
    window.press("shift+F12");
    window.press("F12");
    run_ringside({"run", "demo", "--frames", "20", "--screenshot", window.files.path("run.png"),
                  "--wav", window.files.path("run.wav")});
    for (const std::string kind : {".png", ".wav"}) {
        const std::string captured = window.files.read("data/ringside/captures/demo-001" + kind);
        EXPECT_GT(captured.size(), 1000U);
        EXPECT_TRUE(captured == window.files.read("run" + kind)) << kind;
    }
}

TEST_F(Playing, SoundThatIsBeingRecordedOutlivesACrash) {
    const std::string wav = "data/ringside/captures/pads-001.wav";
    start();
    window.press("shift+F12");
    window.press("space");
    window.hold("Tab");
    window.wait_until("two seconds of sound", [&] {
        const std::string file = window.files.read(wav);
        return file.size() > 44 + 2 * 48000 && file[42] != 0;  // the size of its data is at 40
    });
}

TEST_F(Playing, APaletteFileRecolorsThePicture) {
    std::string palette;
    for (int i = 0; i < 64; ++i) palette += "\x12\x34\x56";
    window.files.write("flat.pal", palette);
    start();
    window.press("period", 3);
    window.press("ctrl+comma");
    window.click("Load a .pal file…");
    window.choose_file("flat.pal");
    window.press("ctrl+comma");
    EXPECT_EQ(window.pixel(640, 360), 0x123456U);
    EXPECT_EQ(window.frame(), 3);
}

// The probe knows only what was meant to be drawn, so this looks at the screen.
TEST(TextSize, ChangesAndTheWindowIsStillDrawn) {
    WindowDriver window;
    window.start({"demo", "--debug", "--paused"});
    const int width = window.find("Choose a script").width;
    const uint32_t in_the_picture = window.pixel(150, 150);
    ASSERT_NE(in_the_picture, window.pixel(1, 150));
    window.press("ctrl+minus", 2);
    EXPECT_LT(window.find("Choose a script").width, width);
    EXPECT_EQ(window.pixel(150, 150), in_the_picture);
}

}  // namespace
}  // namespace ringside::test
