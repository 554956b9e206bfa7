// The library's public face. Programs rely on every name used here.
#include "ringside/emulator.h"

#include <gmock/gmock.h>

#include "support/errors.h"
#include "support/paths.h"
#include "support/scratch.h"

namespace ringside::test {
namespace {

using testing::HasSubstr;

const Options kBout{{"scene", "rivet"}};

// The same question, asked of a game that options open and play.
Answer from_scratch(std::string_view name, Options options, const std::string& input) {
    options.insert(options.end(), {{"rom", "demo"}, {"scene", "rivet"}, {"input", input}});
    return query(name, options);
}

TEST(Emulator, AQueryOnAGameUnderWayKnowsItsPastAndLeavesItAlone) {
    Emulator game("demo", kBout);
    game.run(10);
    game.step("U");
    game.run(109);
    const std::vector<uint8_t> before = game.save_state();
    for (const char* name :
         {"patches", "why", "table", "timeline", "coverage", "cpu code", "memory show"}) {
        const Answer answer = game.query(name);
        EXPECT_FALSE(answer.rows.empty()) << name;
        EXPECT_EQ(answer.text, from_scratch(name, {{"frames", 120}}, "10:U,11:").text) << name;
    }
    const std::string rest = game.query("trace", {{"frames", 80}, {"input", "130:L,134:"}}).text;
    EXPECT_NE(rest, "");
    EXPECT_EQ(from_scratch("trace", {{"frames", 120}}, "10:U,11:").text + rest,
              from_scratch("trace", {{"frames", 200}}, "10:U,11:,130:L,134:").text);
    EXPECT_EQ(game.query("meters", {{"watch", "frame"}}).rows.at(0)["meters"]["frame"].integer(),
              120);
    EXPECT_EQ(game.save_state(), before);
}

TEST(Emulator, ForksGoTheirOwnWays) {
    Emulator game("demo", {{"scene", "rivet"}, {"input", "10:U,11:,20:A"}});
    game.run(5);
    Emulator same = game.fork();
    Emulator poked = game.fork();
    poked.poke(Space::Ram, 0x7FF, 0x5A);
    poked.step("B", 25);
    game.run(25);
    same.run(25);
    EXPECT_EQ(same.save_state(), game.save_state());
    EXPECT_EQ(same.console().pads()[0], button::kA);
    EXPECT_EQ(poked.console().pads()[0], button::kB);
    EXPECT_EQ(poked.query("run", {{"print", "[$7FF]"}}).text, "90\n");
    EXPECT_NE(game.evaluate("[$7FF]"), 0x5A);

    same.seek(5);
    EXPECT_EQ(same.evaluate("frame"), 5);
    EXPECT_FALSE(same.load_state(poked.save_state()));
    EXPECT_EQ(same.frame(), 30);
    EXPECT_EQ(same.evaluate("[$7FF]"), 0x5A);
}

TEST(Emulator, StopsAtABreakpointAndAsksAboutThatInstruction) {
    Emulator game("demo", {{"scene", "rivet"}, {"input", "10:U,11:"}});
    const int number = game.add_breakpoint("op play_random");
    EXPECT_EQ(game.run(600).value().breakpoint, number);
    // Six of its eight options are the hook.
    const Datum likeliest = game.query("odds", {{"at", "0:80DA"}, {"horizon", 5}}).rows.at(0);
    EXPECT_EQ(likeliest["count"].integer(), 192);
    EXPECT_EQ(likeliest["frame"].integer(), game.frame());
    EXPECT_EQ(game.fork().query("odds", {{"at", "0:80DA"}, {"horizon", 5}}).rows.at(0), likeliest);
    game.remove_breakpoint(number);
    EXPECT_FALSE(game.run(5));
}

TEST(Emulator, BranchesOutliveASavedSession) {
    const Scratch files;
    const std::string file = files.path("session");
    Emulator game("demo", kBout);
    game.step("U");
    game.run(89);
    const std::vector<uint8_t> first_end = game.save_state();
    game.seek(70);
    game.step("B", 10);
    game.query("run", {{"save-session", file}});
    query("run", {{"rom", "demo"}, {"session", file}, {"frames", 5}, {"save-session", file}});

    const Emulator reopened("demo", {{"session", file}});
    const std::vector<Datum> rows = reopened.query("branches").rows;
    ASSERT_EQ(rows.size(), 2U);
    EXPECT_EQ(rows[0]["last"].integer(), 90);
    EXPECT_EQ(rows[1]["first"].integer(), 70);
    EXPECT_EQ(rows[1]["last"].integer(), 85);
    EXPECT_TRUE(rows[1]["current"].boolean());
    // The punch starts a script of the player's, and nothing of the match's.
    const std::string differences = reopened.query("branches", {{"compare", rows[0]["id"]}}).text;
    EXPECT_THAT(differences, testing::AllOf(HasSubstr("player"), testing::Not(HasSubstr("match"))));

    EXPECT_EQ(Emulator("demo", {{"session", file}, {"branch", rows[0]["id"]}}).save_state(),
              first_end);
    game.switch_to(rows[0]["name"].text());
    EXPECT_EQ(game.save_state(), first_end);
    EXPECT_ERROR(game.switch_to("other"), "no branch");
}

TEST(Emulator, AssemblesIntoTheRunningGame) {
    Emulator game("demo", kBout);
    const Emulator original = game.fork();
    game.assemble(".tier behavior\n.org 0:80D4\npause 21\n");
    EXPECT_THAT(game.query("trace", {{"frames", 60}}).text, HasSubstr("pause 21"));
    EXPECT_THAT(game.query("disasm").text, HasSubstr("pause 21"));
    EXPECT_THAT(original.query("disasm").text, testing::Not(HasSubstr("pause 21")));
    EXPECT_THROW(game.assemble("nonsense"), Error);
}

TEST(Emulator, LoadsAProfileThatNeedsSymbolsAndGuardsItsFiles) {
    const Scratch files;
    const std::string rom = files.write("g.nes", file_bytes(build_path("carts/fireflies.nes")));
    Options options{{"profile", source_path("debugger/profiles/examples/fireflies.toml").string()}};
    EXPECT_THROW(Emulator(rom, options), Error);
    options.emplace_back("symbols", build_path("carts/fireflies.dbg").string());
    const Emulator game(rom, options);
    EXPECT_FALSE(game.scripts().lines().empty());
    EXPECT_ERROR(game.query("run", {{"wav", rom}}), "another name");
}

}  // namespace
}  // namespace ringside::test
