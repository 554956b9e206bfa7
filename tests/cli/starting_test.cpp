// Where a run starts from: RAM at power-on, saved states and saved sessions.
#include "support/program.h"
#include "support/scratch.h"
#include "support/small_cart.h"

namespace ringside::test {
namespace {

using namespace std::string_literals;
using testing::ElementsAre;
using testing::HasSubstr;

class Starting : public testing::Test {
protected:
    Finished run(const std::string& words) const {
        return run_page_command(std::string(kPrompt) + ' ' + words, files.folder());
    }

    Scratch files;
    std::string rom = files.write("a.nes", small_cart_file({}));
};

TEST_F(Starting, RamIsFilledAsAskedAndAMovieRemembersIt) {
    const std::string peek = " --print '[$300]' --print '[$304]'";
    const auto ram = [&](const std::string& fill) {
        return run("run a.nes --frames 1 --dump ram=ram --record m.fm2 --ram-fill " + fill + peek)
            .lines();
    };
    EXPECT_THAT(ram("pattern"), ElementsAre("0", "255"));
    EXPECT_THAT(ram("00"), ElementsAre("0", "0"));
    EXPECT_THAT(ram("FF"), ElementsAre("255", "255"));
    EXPECT_THAT(run("run a.nes --movie m.fm2" + peek).lines(), ElementsAre("255", "255"));
    EXPECT_THAT(run("run a.nes --movie m.fm2 --ram-fill pattern" + peek).lines(),
                ElementsAre("0", "255"));

    const auto random = [&](const std::string& seed) {
        return ram("random:" + seed), files.read("ram");
    };
    EXPECT_EQ(random("7"), random("7"));
    EXPECT_NE(random("7"), random("8"));
    EXPECT_THAT(run("run a.nes --frames 1 --ram-fill 55"), is_refusal({"--ram-fill"}));
}

TEST_F(Starting, AStateSavedInASceneKeepsItsFrameNumbers) {
    const std::string input = " --input 60:L,64: --dump ram=";
    run("run demo --scene tusk --frames 70" + input + "whole");
    run("run demo --scene tusk --frames 50 --save-state s");
    for (const std::string scene : {"", " --scene tusk"}) {
        const Finished rest =
            run("run demo --load-state s --frames 20 --print frame" + (scene + input) + "rest");
        EXPECT_EQ(rest.out, "70\n");
        EXPECT_EQ(rest.err, "");
        EXPECT_EQ(files.read("rest"), files.read("whole"));
    }
}

TEST_F(Starting, InputInThePastIsWarnedOf) {
    run("run a.nes --frames 50 --save-state s");
    const Finished late = run("run a.nes --load-state s --frames 1 --input 49:A,50:");
    EXPECT_EQ(late.status, 0);
    EXPECT_THAT(late.err, HasSubstr("warning: --input: frame 49 is past"));
    EXPECT_EQ(run("run a.nes --load-state s --frames 1 --input 0:,50:A").err, "");
}

TEST_F(Starting, AStateLoadsWithAPatchOrWhenForced) {
    run("run a.nes --frames 5 --save-state s");
    files.write("p.ips", "PATCH\0\0\x20\0\1\x2A"s + "EOF");
    files.write("rebuilt.nes", small_cart_file(store(0x10, 1)));
    files.write("other.nes", small_cart_file(store(0x10, 1), {}, 2));
    const std::string load = " --load-state s --frames 1 --print frame";

    const Finished patched = run("run a.nes --patch p.ips" + load);
    EXPECT_EQ(patched.out, "6\n");
    EXPECT_THAT(patched.err, HasSubstr("warning: s: the state was made without the patch"));
    EXPECT_THAT(run("run rebuilt.nes" + load), is_refusal({"another ROM", "--force-state"}));
    const Finished forced = run("run rebuilt.nes --force-state" + load);
    EXPECT_EQ(forced.out, "6\n");
    EXPECT_THAT(forced.err, HasSubstr("warning: s: the state is for another ROM"));
    EXPECT_THAT(run("run other.nes --force-state" + load), is_refusal({"s: "}));
}

TEST_F(Starting, AStateOrAMovieKeepsItsRegionWhateverTheNameSays) {
    run("run a.nes --frames 5 --save-state s --record m.fm2");
    files.write("A (Europe).nes", small_cart_file({}));
    const auto cycle = [&](const std::string& words) {
        return run("cpu code --count 0 " + words).lines().at(0);
    };
    const std::string ntsc = cycle("a.nes --frames 9");
    EXPECT_NE(cycle("'A (Europe).nes' --frames 9"), ntsc);
    EXPECT_EQ(cycle("'A (Europe).nes' --load-state s --frames 4"), ntsc);
    EXPECT_EQ(cycle("'A (Europe).nes' --movie m.fm2 --frames 9"), ntsc);

    EXPECT_THAT(run("info 'A (Europe).nes'").out,
                testing::ContainsRegex("pal\n +because .*Europe"));
    EXPECT_THAT(run("info 'A (Europe).nes' --json").out, HasSubstr("\"region_reason\":\"the file"));
}

TEST_F(Starting, CheatsComeFromAFile) {
    files.write("c.cht", "0300:2a:on\n:0301:2a:off\n");
    EXPECT_THAT(run("run a.nes --cheat c.cht --frames 1 --print '[$300]' --print '[$301]'").lines(),
                ElementsAre("42", "0"));
}

TEST_F(Starting, ASessionGoesOnAsIfTheRunHadNotStopped) {
    const std::string whole = " demo --scene rivet --input 10:U,11:,130:L,134: --frames 160";
    run("run demo --scene rivet --input 10:U,11: --frames 60 --save-session s");
    EXPECT_EQ(run("run demo --session s --frames 60 --save-session s --print frame").out, "120\n");
    const std::string rest = " demo --session s --input 130:L,134: --frames 40";
    for (const std::string command : {"why", "patches --all", "timeline", "coverage",
                                      "memory show --at 0 --count 64 --writers"}) {
        const Finished resumed = run(command + rest);
        EXPECT_NE(resumed.out, "") << resumed;
        EXPECT_EQ(resumed.out, run(command + whole).out) << command;
    }
    run("run --record m.fm2 --dump ram=resumed" + rest);
    run("run demo --movie m.fm2 --dump ram=replayed");
    EXPECT_EQ(files.read("resumed"), files.read("replayed"));

    EXPECT_THAT(run("run a.nes --session s"), is_refusal({"s: "}));
    EXPECT_THAT(run("run demo --session s --scene rivet"), is_refusal({"--session", "--scene"}));
    EXPECT_THAT(run("run demo --session s --wav s"), is_refusal({"another name"}));
}

}  // namespace
}  // namespace ringside::test
