// The shapes of real engines. ca65 assembles the cart, and the expected lines follow its source in
// roms-test/samples/storybook.s.
#include <gmock/gmock.h>

#include <regex>

#include "demo/examples.h"
#include "support/program.h"
#include "support/scratch.h"
#include "text/text.h"

namespace ringside::test {
namespace {

using testing::ContainsRegex;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

class Storybook : public testing::Test {
protected:
    Finished run(const std::string& command, std::vector<std::string> more) const {
        more.insert(more.begin(), {command, cart_, "--symbols", symbols_, "--profile", profile_});
        return run_ringside(more);
    }

    std::vector<std::string> trace(const std::string& tier) const {
        const std::regex text(":[0-9A-F]{4}  (.*[^ ]) +; ");
        std::vector<std::string> lines;
        for (const std::string& line : run("trace", {"--frames", "1", "--tier", tier}).lines()) {
            std::smatch found;
            lines.push_back(std::regex_search(line, found, text) ? found[1].str() : line);
        }
        return lines;
    }

    Finished check(const std::string& profile) const {
        return run_ringside(
            {"profile", "check", profile, cart_, "--symbols", symbols_, "--frames", "1"});
    }

    Finished assemble_edit(std::string_view from, std::string_view to) const {
        std::string source = run("disasm", {"--frames", "1"}).out;
        source.replace(source.find(from), from.size(), to);
        return run("asm", {folder_.write("edit.s", source + "\n.free 3:E000, 256\n"), "--frames",
                           "1", "-o", output_});
    }

    Scratch folder_;
    std::string cart_ = built_cart("storybook.nes");
    std::string symbols_ = built_cart("storybook.dbg");
    std::string profile_ = example_profile("storybook");
    std::string output_ = folder_.path("out.nes");
};

// The second THE is spelled out, where the assembler would use the dictionary.
TEST_F(Storybook, LettersListsAndInlineCodeAreOneLineEach) {
    EXPECT_THAT(trace("story"),
                ElementsAre(R"(text "THE SQUIRREL SLEEPS!")", "give 7, 0, 9",
                            "run $A9, $00, $85, $19", R"(text "\x23HEN THE END")", "end"));
    EXPECT_THAT(run("disasm", {"--frames", "1"}).out, HasSubstr("lda #$00; sta coins"));
}

TEST_F(Storybook, ATierWithNoRootsListsWhatRuns) {
    EXPECT_THAT(run("disasm", {"--tier", "story"}).err, HasSubstr("with --frames"));
    EXPECT_THAT(run("disasm", {"--input", "1:A"}), is_refusal({"--frames"}));
    EXPECT_THAT(run("search", {"squirrel", "--frames", "1"}).lines(),
                ElementsAre(HasSubstr("SLEEPS")));
    EXPECT_THAT(run("search", {"then the end", "--frames", "1"}).out, HasSubstr("THE END"));
}

TEST_F(Storybook, LengthsComeFromTablesAndBitsAndScriptsFromThreeBanks) {
    EXPECT_THAT(trace("room"),
                ElementsAre("object 0", "object 1, $11, $12", "walls 5, $21, $22", "end",
                            "object 2, $33", "go_to 0, annex", "object 2, $44", "end"));
    const std::string listing = run("disasm", {"--tier", "room"}).out;
    for (const char* line : {"object 2, .44 +; 0:8000", "object 0 +; 1:8000",
                             "object 2, .33 +; 2:8000", ".word cellar", ".word attic"}) {
        EXPECT_THAT(listing, ContainsRegex(line));
    }
}

TEST_F(Storybook, CallsCountTheirNotesAndJumpsNeedNoOperand) {
    EXPECT_THAT(trace("tune"), ElementsAre("note 1", "segno", "replay 2, motif", "note 5", "note 6",
                                           "unless_lap 1", "dal_segno", "replay 2, motif", "note 5",
                                           "note 6", "unless_lap 1", "fine"));
    const std::string listing = run("disasm", {"--tier", "tune"}).out;
    EXPECT_THAT(listing, HasSubstr("fine"));
    EXPECT_THAT(listing, Not(HasSubstr("unknown_EE")));
}

TEST_F(Storybook, OneByteMeansDifferentThingsInEachSet) {
    EXPECT_THAT(trace("rule"),
                ElementsAre(HasSubstr("clause loc_"), "if_coins 9", HasSubstr("clause loc_"),
                            "if_coins 0", "then", "set_coins 4, 31", "done", "end"));
    EXPECT_THAT(run("disasm", {"--tier", "rule"}).out, HasSubstr("set_coins 2, 30"));
    EXPECT_THAT(assemble_edit("set_coins 2, 30", "if_coins 2"), is_refusal({"set test", "action"}));
}

TEST_F(Storybook, TheRunAgreesWithTheProfileAndWithNoWrongOne) {
    const Finished done = check(profile_);
    EXPECT_EQ(done.status, 0) << done;
    for (const auto& [right, wrong] : std::vector<std::pair<std::string, std::string>>{
             {R"(returns_after = "count")", R"(returns_after = "count - 1")"},
             {R"(to = "mark", flow)", R"(to = "start", flow)"},
             {"[laps] == lap", "[laps] != lap"},
             {"u8[until $FF]", "u8[until 0]"},
             {"6502[until", "hex8[until"},
             {"+ (sides >> 2)", ""}}) {
        std::string text(as_text(file_bytes(profile_)));
        text.replace(text.find(right), right.size(), wrong);
        EXPECT_THAT(check(folder_.write("wrong.toml", text)).out, HasSubstr("should lead to"))
            << wrong;
    }
}

// Assembling over other bytes shows that the text alone holds each line.
TEST_F(Storybook, ReassemblesToTheSameBytes) {
    const std::string source = folder_.write("all.s", run("disasm", {"--frames", "1"}).out);
    const std::vector<uint8_t> original = file_bytes(cart_);
    std::vector<uint8_t> spoilt = original;
    constexpr size_t kHeader = 16;
    constexpr size_t kStory = kHeader + 0xD00E;
    constexpr size_t kStorySize = 33;
    std::fill_n(spoilt.begin() + kStory, kStorySize, 0xEE);
    spoilt[kHeader + 0x4002] = spoilt[kHeader + 0x4005] = 0xEE;
    for (const std::string& under : {cart_, std::string(folder_.write("spoilt.nes", spoilt))}) {
        cart_ = under;
        const Finished done = run("asm", {source, "-o", output_});
        ASSERT_EQ(done.status, 0) << done;
        EXPECT_TRUE(file_bytes(output_) == original) << under;
    }
}

TEST_F(Storybook, EditedTextUsesTheDictionary) {
    EXPECT_THAT(assemble_edit("SLEEPS", "sleeps"), is_refusal({"no letter", "sleeps"}));
    EXPECT_THAT(assemble_edit("SLEEPS", R"(\x00LEEPS)"), is_refusal({"for a letter"}));
    EXPECT_THAT(assemble_edit("object 1, $11, $12", "object 2, $11, $12"),
                is_refusal({"2 values"}));
    // Both have six bytes.
    ASSERT_EQ(assemble_edit("SLEEPS", "IS THE SQUIRREL").status, 0);
    cart_ = output_;
    EXPECT_EQ(trace("story").front(), R"(text "THE SQUIRREL IS THE SQUIRREL!")");
}

TEST_F(Storybook, AClausesLengthFollowsAnEdit) {
    const Finished done = assemble_edit("set_coins 2, 30", "");
    ASSERT_EQ(done.status, 0) << done;
    cart_ = output_;
    EXPECT_THAT(trace("rule"), testing::IsSupersetOf({"set_coins 4, 31", "end"}));
    EXPECT_EQ(check(profile_).status, 0);
}

}  // namespace
}  // namespace ringside::test
