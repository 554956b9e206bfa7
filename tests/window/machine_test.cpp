// The machine and graphics layouts, in the real window.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include "support/paths.h"
#include "support/program.h"
#include "support/small_cart.h"
#include "window/harness/saved_console.h"

namespace ringside::test {
namespace {

// E000 jsr E006   E006 inc $10
// E003 jmp E000   E008 rts
std::string counting_cart(const Scratch& folder) {
    folder.write("count.mlb", "R:0010:turns\nP:6006:count\n");
    return folder.write("count.nes",
                        small_cart_file({0x20, 6, 0xE0, 0x4C, 0, 0xE0, 0xE6, 0x10, 0x60}, {}, 2));
}

TEST(MachineWindow, StopsAtA6502BreakpointAndStepsBothWays) {
    WindowDriver window;
    const std::vector<std::string> arguments{counting_cart(window.files), "--debug", "--paused"};
    window.start(arguments);
    window.find("count:", "6502 code");
    window.click("margin 1:E008");
    window.press("space");
    window.find("Breakpoint 1: exec 1:E008");
    EXPECT_EQ(window.fact("pc"), "1:E008");
    window.find("1:E000", "CPU");
    window.click("byte 0010 lit");
    window.find("1:E006 count", "Memory");
    window.press("Escape");

    for (const auto& [key, pc] : {std::pair("shift+F11", "1:E006"),
                                  {"ctrl+shift+F11", "1:E000"},
                                  {"F10", "1:E008"},
                                  {"ctrl+F11", "1:E003"}}) {
        window.press(key);
        window.wait_for_fact("pc", pc);
    }

    // The workspace keeps the breakpoint.
    EXPECT_EQ(window.quit(), 0);
    window.start({arguments.front()});
    window.wait_for_fact("pc", "1:E008");
}

TEST(MachineWindow, EditsAndFreezesAByte) {
    WindowDriver window;
    window.start({counting_cart(window.files), "--debug", "--paused"});
    window.click("byte 0010");
    window.type("7c");
    window.press("Left");
    window.find("$0010 = $7C");
    window.click("Freeze");
    window.press("period");
    EXPECT_EQ(window.frame(), 1);
    window.find("$7C → $7D");
    window.find("$0010 = $7C");
}

TEST(MachineWindow, ExportsEditsOfRomThatAreNotUndone) {
    std::vector<uint8_t> file = small_cart_file({});
    file[5] = 1;
    file.resize(file.size() + 0x2000);
    WindowDriver window;
    window.start({window.files.write("cart.nes", file), "--debug", "--paused"});
    window.click("CPU bus");
    window.click("CHR");
    window.click("byte 0010");
    window.type("1234");
    window.find("byte 0011 lit");
    window.press("ctrl+z");
    window.menu("Edit/Export a patch or ROM…");
    window.choose_file("new.nes");
    window.find("Exported new.nes");
    file[16 + 0x8000 + 0x10] = 0x12;
    EXPECT_TRUE(file_bytes(window.files.path("new.nes")) == file);
}

TEST(MachineWindow, GoesFromAScriptLineToItsHandlerAndBack) {
    WindowDriver window;
    window.start({"demo", "--scene", "rivet", "--symbols", build_path("carts/demo.dbg"), "--break",
                  "op play", "--debug"});
    window.find("Breakpoint 1");
    const std::string line = window.fact("current behavior");
    window.click("line " + line);
    window.press("ctrl+j");
    window.wait_for_fact("layout", "Machine");
    EXPECT_THAT(window.fact("selected code"), testing::EndsWith("op_play"));
    window.press("ctrl+j");
    window.wait_for_fact("layout", "Scripts");
    EXPECT_EQ(window.fact("selected behavior"), line);
}

TEST(MachineWindow, ARunWithEveryViewerOpenEndsAsARunWithNone) {
    const std::vector<std::string> game{"demo", "--scene", "rivet", "--input", "2:A,6:,9:L,20:"};
    const auto with = [&](std::vector<std::string> before, const std::vector<std::string>& after) {
        before.insert(before.end(), game.begin(), game.end());
        before.insert(before.end(), after.begin(), after.end());
        return before;
    };
    const std::vector<std::string> viewers{
        "Palettes", "Sound",  "Patterns",   "Sprites",   "Nametables",    "Events", "6502 code",
        "CPU",      "Memory", "RAM search", "Trace log", "Code and data", "Meters"};
    WindowDriver window;
    std::filesystem::create_directories(window.files.path("data/ringside/workspaces"));
    window.files.write("data/ringside/workspaces/demo.toml",
                       fmt::format("format = 1\n[view]\narrangement = 'window={}'",
                                   fmt::join(viewers, ";window=")));
    window.start(
        with({}, {"--paused", "--break", "when frame == 6", "--break", "when frame == 12"}));
    window.menu("Machine/Code and data log/Record");
    for (const std::string& viewer : viewers)
        EXPECT_TRUE(window.shows("panel " + viewer)) << viewer;
    for (const char* stop : {"Breakpoint 1", "Breakpoint 2"}) {
        window.press("F5");
        window.find(stop);
    }

    run_ringside(with({"run"}, {"--break", "when frame == 12", "--save-state",
                                window.files.path("plain.state")}));
    Console plain(rom_at(build_path("carts/demo.nes")));
    plain.load_state(file_bytes(window.files.path("plain.state")));
    EXPECT_TRUE(saved_console(window, build_path("carts/demo.nes")).save_state() ==
                plain.save_state());
}

}  // namespace
}  // namespace ringside::test
