#include "history/recorded.h"
#include "support/program.h"

namespace ringside::test {
namespace {

Finished on_demo(const char* command, std::vector<std::string> options) {
    options.insert(options.begin(), {command, "demo"});
    return run_ringside(options);
}

TEST(Commands, PatchesPrintsTheLedgerAsTextOrJson) {
    EXPECT_THAT(on_demo("patches", {"--frames", "9", "--filter", "hits_to_star"}).lines(),
                ElementsAre(HasSubstr("0:00  match 0:8080       $0048  $00 -> $03  hits_to_star")));
    const Finished json =
        on_demo("patches", {"--scene", "rivet", "--frames", "1", "--tier", "match", "--json"});
    ASSERT_EQ(json.lines().size(), 20) << json;
    EXPECT_EQ(json.lines()[0],
              R"({"frame":0,"clock":"0:00","scene":"rivet","tier":"match","offset":94,)"
              R"("address":"0:805E","target":768,"old":0,"new":211,"field":"main_behavior"})");
}

TEST(Commands, BreakStopsARunOrGivesStatusOne) {
    const Finished hit = on_demo("run", {"--break", "0:8087", "--print", "seconds"});
    EXPECT_EQ(hit.status, 0);
    EXPECT_EQ(hit.out, "8\n");
    EXPECT_THAT(hit.err, HasSubstr("Breakpoint 1: line 0:8087"));
    EXPECT_EQ(on_demo("run", {"--break", "0:8087", "--frames", "9"}).status, 1);
    EXPECT_THAT(on_demo("run", {"--break", "op juggle"}), is_refusal({"--break", "juggle"}));
}

TEST(Commands, ExplainARun) {
    EXPECT_THAT(on_demo("requests", {"--until", "seconds == 34", "--dropped"}).lines(),
                ElementsAre(HasSubstr("0:8090"), HasSubstr("0:809D")));
    EXPECT_THAT(on_demo("why", {"--break", "start animation jab"}).out,
                HasSubstr("started by behavior 0:80D5: play jab"));
    EXPECT_THAT(on_demo("table", {"--frames", "9"}).lines(),
                AllOf(Contains(AllOf(HasSubstr("steady"), HasSubstr("match 0:805E"))),
                      Contains(HasSubstr("to come: 0:808C"))));
    EXPECT_THAT(on_demo("meters", {"--frames", "2", "--watch", "until frame == 9"}).lines(),
                ElementsAre("     1  until frame == 9: 8", "     2  until frame == 9: 7"));
    EXPECT_THAT(on_demo("coverage", {"--break", "0:80D5"}).lines(),
                Contains(AllOf(HasSubstr("3 of 10"), HasSubstr("0:80D3"))));
    EXPECT_THAT(on_demo("timeline", {"--frames", "9", "--forecast", "400"}).lines(),
                AllOf(Contains(HasSubstr("jab, for")), Contains(HasSubstr("play_random took"))));
}

TEST(Commands, AnswerQuestionsOnTheListing) {
    EXPECT_THAT(on_demo("xref", {"uppercut", "--scene", "rivet"}).lines(),
                ElementsAre(AllOf(HasSubstr("starts"), HasSubstr("0:810D"))));
    EXPECT_EQ(on_demo("search", {"weak_spot"}).lines().size(), 2) << "one for each opponent";
    EXPECT_EQ(on_demo("search", {"zebra"}).status, 1);
    EXPECT_THAT(on_demo("graph", {"steady"}).out, AllOf(HasSubstr("digraph"), HasSubstr("25%")));
}

TEST(Commands, RefuseBadUsageBeforeRunning) {
    EXPECT_THAT(on_demo("patches", {}), is_refusal({"--frames"}));
    EXPECT_THAT(on_demo("patches", {"--frames", "9", "--tier", "x"}), is_refusal({"behavior"}));
    EXPECT_THAT(on_demo("meters", {"--frames", "9", "--watch", "1 +"}), is_refusal({"1 +"}));
    EXPECT_THAT(on_demo("timeline", {"--frames", "9", "--forecast", "999999"}),
                is_refusal({"limit"}));
    EXPECT_THAT(on_demo("xref", {"zebra"}), is_refusal({"zebra"}));
}

}  // namespace
}  // namespace ringside::test
