#include "history/recorded.h"
#include "support/errors.h"

namespace ringside::test {
namespace {

TEST(Breaking, OnALineByAddressOrLabel) {
    Recorded bout;
    EXPECT_EQ(bout.go_to("0:808c")->text, "Breakpoint 1: line 0:808c");
    EXPECT_EQ(bout.value("seconds"), 20);
    EXPECT_EQ(bout.value("main_behavior"), 0x80D3) << "it stops before the instruction";
    bout.go_to("brisk");
    EXPECT_EQ(bout.address_in("behavior"), "0:80F0");
}

TEST(Breaking, OnAnOpcodeOfAnyTierOrOfOne) {
    Recorded bout;
    bout.go_to("op request_behavior");
    EXPECT_EQ(bout.address_in("match"), "0:8087");
    bout.go_to("op behavior set_loop");
    EXPECT_EQ(bout.address_in("behavior"), "0:810B");
}

TEST(Breaking, OnAScriptStarting) {
    Recorded bout;
    bout.go_to("start behavior special");
    EXPECT_EQ(bout.address_in("behavior"), "0:810B");
    bout.go_to("start animation");
    EXPECT_EQ(bout.value("animation == animation.uppercut"), 1);
    bout.go_to("start steady", session::Direction::Backward);
    EXPECT_EQ(bout.address_in("behavior"), "0:80D3");
    EXPECT_EQ(bout.value("seconds"), 0) << "jumping to its first line does not start it";
}

TEST(Breaking, AfterAWriteThatMeetsItsCondition) {
    Recorded bout;
    bout.go_to("write wind_up_frames if value && value < old");
    EXPECT_EQ(bout.value("wind_up_frames"), 16);
    EXPECT_EQ(bout.value("seconds"), 30);
    bout.go_to("write $300..$301 if address == $300", session::Direction::Backward);
    EXPECT_EQ(bout.value("seconds"), 20);
}

TEST(Breaking, OnAnInstructionThatHasNeverRun) {
    Recorded bout;
    bout.go_to("0:80E8");  // the jump that closes `steady`
    bout.go_to("new behavior");
    EXPECT_EQ(bout.session.history().journal().runs_of(bout.line_in("behavior").position), 1);
    EXPECT_GT(bout.line_in("behavior").position, bout.profile.layout.parse("0:80E8"));
}

TEST(Breaking, AsAnExpressionBecomesTrue) {
    Recorded bout;
    bout.go_to("when seconds % 2");
    EXPECT_EQ(bout.value("seconds"), 1);
    bout.go_to("when seconds % 2");
    EXPECT_EQ(bout.value("seconds"), 3);
    bout.go_to("when seconds % 2", session::Direction::Backward);
    EXPECT_EQ(bout.value("seconds"), 1);
}

TEST(Breaking, WhenTheChangeComesBetweenTwoFrames) {
    Recorded bout;
    ASSERT_TRUE(bout.go_to("when frame == 5", session::Direction::Forward, 9));
    EXPECT_EQ(bout.session.cycle(), bout.session.history().journal().start_of(5));
}

TEST(Breaking, SkipsHitsBeforeTheOneAskedFor) {
    Recorded bout;
    bout.go_to("op set_slot hit 3");
    EXPECT_EQ(bout.address_in("match"), "0:8066");
    EXPECT_EQ(bout.session.breakpoints().all()[0].hits, 3);
}

TEST(Breaking, FindsTheSameHitsBackwardsAsForwards) {
    for (const char* text : {"op pose if frame % 3", "write guard", "start player",
                             "when frame % 4", "when [$07] & 1", "new"}) {
        Recorded bout;
        std::vector<uint64_t> hits;
        while (hits.size() < 6 && bout.go_to(text)) hits.push_back(bout.session.cycle());
        ASSERT_EQ(hits.size(), 6) << text;
        for (size_t i = 5; i-- > 0;) {
            bout.go_to(text, session::Direction::Backward);
            EXPECT_EQ(bout.session.cycle(), hits[i]) << text;
        }
        bout.go_to(text);
        EXPECT_EQ(bout.session.cycle(), hits[1]) << text;
    }
}

TEST(Breaking, NotWhileDisabled) {
    Recorded bout;
    session::Breakpoints& breakpoints = bout.session.breakpoints();
    breakpoints.set_enabled(breakpoints.add(session::Breakpoint::parse("op set_slot")), false);
    bout.session.runner().resume();
    EXPECT_FALSE(bout.session.runner().finish(20));
}

TEST(BreakpointText, ReadsLooseTyping) {
    EXPECT_EQ(session::Breakpoint::parse("  WRITE\tstars  IF value > old  Hit $10 ").text(),
              "write stars if value > old hit 16");
}

// The workspace keeps a breakpoint as its text, and does not open if that is refused.
TEST(BreakpointText, WhateverIsAcceptedReadsBackTheSame) {
    const char* const words[] = {"", "if", "hit", "0", "1", "$2", "write", "stars", "\t", "\nif"};
    for (int choices = 0; choices < 10'000; ++choices) {
        std::string typed;
        for (int place = 1; place < 10'000; place *= 10) {
            typed += std::string(words[choices / place % 10]) + ' ';
        }
        std::string kept;
        try {
            kept = session::Breakpoint::parse(typed).text();
        } catch (const Error&) {
            continue;
        }
        ASSERT_EQ(session::Breakpoint::parse(kept).text(), kept) << typed;
    }
}

TEST(BreakpointText, RefusesMistakesByName) {
    Recorded bout;
    const std::pair<const char*, const char*> mistakes[] = {
        {"", "needs a target"},
        {"write", "needs a target"},
        {"op juggle", "juggle"},
        {"0:805F", "part of `set_slot` at 0:805E"},
        {"write $400..$300", "range"},
        {"steady if", "needs a condition"},
        {"steady if nonsense", "nonsense"},
        {"steady hit 0", "counted from 1"},
        {"steady hit 2 hit 1", "only one `hit`"},
        {"if stars > 1", "needs a target"},
        {"start match", "use a line"},
    };
    for (const auto& mistake : mistakes) {
        EXPECT_ERROR(bout.session.breakpoints().add(session::Breakpoint::parse(mistake.first)),
                     mistake.second);
    }
    EXPECT_THAT(bout.session.breakpoints().all(), IsEmpty());
}

}  // namespace
}  // namespace ringside::test
