// The machine debugger on the command line, with a cart that has no profile.
#include "machine/fixtures.h"
#include "support/program.h"
#include "support/scratch.h"

namespace ringside::test {
namespace {

class MachineCommands : public testing::Test {
protected:
    Finished run(const char* first, const char* second, std::vector<std::string> options) {
        options.insert(options.begin(), {first, second, cart});
        return run_ringside(options);
    }

    Scratch folder;
    // E000 jsr E003   E003 lda #7, sta $0300
    std::string cart =
        folder.write("cart.nes", small_cart_file(Code{0x20, 3, 0xE0} + store(0x300, 7)));
    std::string names = folder.write("cart.mlb", "R:0300:lives\nP:6003:begin\n");
};

TEST_F(MachineCommands, CodeStopsAtABreakpoint) {
    const Finished code =
        run("cpu", "code", {"--symbols", names, "--break", "exec begin", "--count", "2"});
    EXPECT_THAT(code.lines(),
                testing::ElementsAre(testing::StartsWith("A:00 X:00 Y:00 S:FB"),
                                     testing::EndsWith("E003 begin"),
                                     testing::MatchesRegex("by jsr from .:E000"), "",
                                     "begin:", testing::EndsWith("A9 07     lda #$07"),
                                     testing::EndsWith("sta lives")));
}

TEST_F(MachineCommands, TraceStartsWithTheFirstInstruction) {
    EXPECT_THAT(
        run("cpu", "trace", {"--frames", "1", "--if", "pc < $E005"}).lines(),
        testing::ElementsAre(testing::EndsWith("jsr $E003"), testing::EndsWith("lda #$07")));
}

TEST_F(MachineCommands, LogsAddUp) {
    const std::string log = folder.path("cart.cdl");
    EXPECT_THAT(run("cpu", "log", {"--frames", "1", "-o", log}).out,
                testing::ContainsRegex("code +11 bytes"));
    EXPECT_THAT(run("cpu", "log", {"--frames", "0", "--merge", log}).out,
                testing::ContainsRegex("code +11 bytes"));
    EXPECT_THAT(run("cpu", "log", {"--frames", "0", "--merge", names}),
                is_refusal({"cart.mlb", "bytes"}));
}

TEST_F(MachineCommands, MemoryIsShownAndSearched) {
    EXPECT_EQ(run("memory", "show", {"--frames", "1", "--at", "300", "--count", "3"}).out,
              "0300  07 00 00\n");
    EXPECT_THAT(
        run("memory", "show", {"--frames", "1", "--symbols", names, "--at", "lives", "--writers"})
            .out,
        testing::ContainsRegex("07  lives +replaced 00 in frame 0, at .:E005 begin.2"));
    EXPECT_EQ(
        run("memory", "search", {"--frames", "1", "--keep", "1:value == old + 7", "--json"}).out,
        "{\"target\":768,\"value\":7,\"name\":\"\"}\n");
}

TEST_F(MachineCommands, EveryViewerAnswers) {
    const std::string png = folder.path("view.png");
    for (const char* viewer : {"patterns", "nametables", "sprites", "palettes"}) {
        std::filesystem::remove(png);
        EXPECT_EQ(run("view", viewer, {"--frames", "2", "-o", png}).status, 0) << viewer;
        EXPECT_THAT(folder.read("view.png"), testing::StartsWith("\x89PNG")) << viewer;
    }
    EXPECT_EQ(run("view", "sound", {"--frames", "0"}).lines().size(), 5U);
    EXPECT_THAT(run_ringside({"view", "events", "demo", "--frames", "30"}).out,
                testing::HasSubstr("OAMDMA = $"));
}

TEST_F(MachineCommands, MistakesAreNamed) {
    EXPECT_THAT(run("cpu", "code", {"--frames", "0", "--at", "9:8000"}),
                is_refusal({"--at", "last bank"}));
    EXPECT_THAT(run("cpu", "handlers", {"--frames", "1"}), is_refusal({"profile"}));
    EXPECT_THAT(run("memory", "search", {"--frames", "1", "--keep", "5:value"}),
                is_refusal({"before frame 5"}));
    EXPECT_THAT(run("view", "sound", {"--frames", "1", "-o", folder.path("a.png")}),
                is_refusal({"no picture"}));
}

TEST_F(MachineCommands, FindCodeInABankOfFourKiB) {
    // Mapper 31 starts with its last bank at $F000. The program puts bank 1 at $8000, and goes
    // there.
    std::vector<uint8_t> file{'N', 'E', 'S', 0x1A, 2, 0, 0xF0, 0x10};
    file.resize(16 + 0x8000);
    const Code jump{0x4C, 0x00, 0x80};
    std::ranges::copy((store(0x5FF8, 1) + jump).bytes, file.begin() + 16 + 0x7000);
    std::ranges::copy(jump.bytes, file.begin() + 16 + 0x1000);
    file[16 + 0x7FFD] = 0xF0;
    cart = folder.write("small banks.nes", file);
    const Finished stopped = run("cpu", "code", {"--break", "exec prg:1000", "--frames", "2"});
    EXPECT_EQ(stopped.status, 0);
    EXPECT_THAT(stopped.out, testing::HasSubstr("at 1:8000"));
}

}  // namespace
}  // namespace ringside::test
