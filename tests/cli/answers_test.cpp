#include <algorithm>

#include "game/launch.h"
#include "machine/last_writer.h"
#include "support/program.h"
#include "support/scratch.h"
#include "support/small_cart.h"

namespace ringside::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

TEST(Csv, HasAHeaderEvenWithNoRows) {
    EXPECT_THAT(run_ringside({"run", "demo", "--frames=1", "--print", "-frame", "--csv"}).lines(),
                ElementsAre("expression,value", "'-frame,-1"));
    EXPECT_THAT(run_ringside({"search", "demo", "zzz", "--csv"}).lines(),
                ElementsAre("tier,offset,address,length,op,text,reading"));
    EXPECT_THAT(run_ringside({"meters", "demo", "--frames=1", "--watch=2+3", "--csv"}).lines(),
                ElementsAre("frame,meters.2+3", "1,5"));
    EXPECT_THAT(run_ringside({"info", "demo", "--csv", "--json"}), is_refusal({"choose one"}));
}

TEST(Asm, ASourceThatChangesNothingIsWarnedOf) {
    const Scratch files;
    const auto warning = [&](const std::string& source) {
        const Finished done =
            run_ringside({"asm", "demo", files.write("a.s", source), "-o", files.path("a.ips")});
        EXPECT_EQ(done.status, 0) << done;
        return done.err;
    };
    EXPECT_THAT(warning("extra_damage = 9\n"),
                HasSubstr("changes nothing: `extra_damage = ...` only names"));
    EXPECT_THAT(warning("; notes\n"), HasSubstr("changes nothing: bytes are placed only by"));
    EXPECT_THAT(warning(run_ringside({"disasm", "demo"}).out),
                HasSubstr("that the ROM already has"));
    EXPECT_EQ(warning(".tier behavior\n.org 0:80D4\npause 21\n"), "");
}

TEST(Writers, OfManyBytesAreFoundInOneReplay) {
    const Scratch files;
    const std::string rom =
        files.write("a.nes", small_cart_file(store(0x300, 1) + store(0xB02, 2) + store(0x300, 3)));
    const std::unique_ptr<session::Session> session =
        game::start_session(game::launch({.source = {.rom = rom}}));
    while (session->frame() < 96) session->runner().run_frame();

    std::vector<Cell> cells;
    for (uint32_t address = 0x300; address < 0x3A0; address++)
        cells.push_back({Space::Cpu, address});
    machine::WriterSearch search(*session, cells);
    int stretches = 1;
    while (search.step()) stretches++;
    EXPECT_EQ(stretches, 3);  // of 32 frames
    EXPECT_EQ(search.writer(0).value().old_value, 1);
    EXPECT_EQ(search.writer(0).value().instruction.address, kProgramStart + 12);
    EXPECT_FALSE(search.writer(1));
    EXPECT_EQ(search.writer(2).value().value, 2);  // through a mirror
}

// Each verdict is checked by playing the press that it recommends.
TEST(Strips, SayHowEarlyOrLateAnAttemptWas) {
    const auto input = [](int frame) {
        return "--input=10:U,11:," + std::to_string(frame) + ":R," + std::to_string(frame + 2) +
               ":";
    };
    const auto is_unhurt = [&](int frame) {
        return run_ringside({"run", "demo", input(frame), "--frames=115", "--print=player_health"})
                   .out == "80\n";
    };
    ASSERT_TRUE(!is_unhurt(85) && is_unhurt(86));
    EXPECT_EQ(run_ringside({"strips", "demo", input(83)}).lines().at(0),
              "dodge_right on frame 83: 3 frames early");
    EXPECT_THAT(run_ringside({"strips", "demo", input(86), "--json"}).out,
                HasSubstr(R"("attempt":86,"error":0,"verdict":"on time")"));
    EXPECT_EQ(run_ringside({"strips", "demo", "--about=attempt"}).status, 1);
}

TEST(Picks, AreWhatTheTraceThenShows) {
    const Finished picks = run_ringside({"picks", "demo", "--scene=rivet", "--frames=5", "--csv"});
    const Finished trace = run_ringside({"trace", "demo", "--scene=rivet", "--frames=305"});
    const auto lines = trace.lines();
    const auto first = std::ranges::find_if(
        lines, [](const std::string& line) { return line.find("0:80D7") != std::string::npos; });
    ASSERT_NE(first, lines.end());
    const std::string outcome = first->substr(first->rfind(' ') + 1);
    EXPECT_THAT(picks.lines(), Contains("215,0:80D7,\"pause_random 20, 50\"," + outcome));
    EXPECT_EQ(run_ringside({"picks", "demo", "--horizon=1"}).status, 1);
}

}  // namespace
}  // namespace ringside::test
