// Three other kinds of bytecode. ca65 assembles the samples, and the expected lines follow their
// sources in roms-test/samples.
#include <gmock/gmock.h>

#include "demo/examples.h"
#include "support/program.h"
#include "support/scratch.h"

namespace ringside::test {
namespace {

using testing::ContainsRegex;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

Finished run_raw(const std::string& command, const std::string& shape,
                 std::vector<std::string> more = {}, const std::string& file = "") {
    more.insert(more.begin(), {command, file.empty() ? built_cart(shape + ".bin") : file});
    more.insert(more.end(), {"--raw", "--profile", example_profile(shape)});
    return run_ringside(more);
}

TEST(FighterStates, BlocksAreIndented) {
    const std::string text = run_raw("disasm", "fighter").out;
    EXPECT_THAT(text, ContainsRegex("\n {4}begin_state \"Jab\"[^\n]*"
                                    "\n {8}upon start[^\n]*"
                                    "\n {12}damage 300[^\n]*"
                                    "\n {12}guard_type mid[^\n]*"
                                    "\n {12}op_2210 .01(, .00){7} [^\n]*"
                                    "\n {8}end_upon"));
    EXPECT_THAT(text, ContainsRegex("\n {16}allow_cancel \"RisingKnee\"[^\n]*\n {12}else"));
    EXPECT_THAT(text, HasSubstr("sound \"sixteen_letters_\""));
    EXPECT_THAT(text, HasSubstr("velocity 4000, -22000"));
}

TEST(FighterStates, SpritesAddUpToFrameData) {
    std::vector<std::string> data;
    for (const std::string& line : run_raw("disasm", "fighter").lines()) {
        if (line.find(" from frame ") != line.npos || line.ends_with(" in all")) {
            data.push_back(line.substr(line.rfind("  ") + 2));
        }
    }
    EXPECT_THAT(data,
                ElementsAre("16 frames in all", "active from frame 6", "recovery from frame 9",
                            "17 frames in all", "active from frame 10", "recovery from frame 16",
                            "45 frames in all"));
}

TEST(FighterStates, EachIsAScriptOfItsOwn) {
    EXPECT_THAT(run_raw("xref", "fighter", {"overhead"}).lines(),
                ElementsAre(ContainsRegex("RisingKnee +guard_type overhead")));
}

TEST(QuestScripts, AreFoundThroughTablesThatEndInZero) {
    const std::string text = run_raw("disasm", "quest").out;
    for (const char* line :
         {"on ferry, quest_0_C05B", "if_below coins, 5, ", "add coins, -5", "go_to_map 3, 12, 20",
          R"(say "Back so soon, \"hero\"?")", "show 6, $32", "repeat animation_0_C093"}) {
        EXPECT_THAT(text, HasSubstr(line));
    }
}

TEST(TransitionExpressions, CrossReferencesListEveryUser) {
    EXPECT_THAT(
        run_raw("xref", "transitions", {"speed_y"}).lines(),
        ElementsAre(HasSubstr("get speed_y"), HasSubstr("set speed_y"), HasSubstr("get speed_y"),
                    HasSubstr("set speed_y"), HasSubstr("set speed_y")));
    EXPECT_THAT(run_raw("xref", "transitions", {"action 1"}).lines(),
                ElementsAre(HasSubstr("do raise_dust"), HasSubstr("do raise_dust")));
}

struct Shape {
    std::string name;
    std::string line;    // of its listing,
    std::string longer;  // and something longer to put in its place
};

std::ostream& operator<<(std::ostream& stream, const Shape& shape) { return stream << shape.name; }

class ExampleShape : public testing::TestWithParam<Shape> {
protected:
    std::string listing_ = run_raw("disasm", GetParam().name).out;
    std::vector<uint8_t> sample_ = file_bytes(built_cart(GetParam().name + ".bin"));
    Scratch folder_;
};

// Assembling over other bytes shows that the text alone holds the whole sample.
TEST_P(ExampleShape, ReassemblesToTheSameBytes) {
    EXPECT_THAT(listing_, Not(HasSubstr("unknown_")));
    std::vector<uint8_t> filler(sample_.size());
    for (size_t i = 0; i < filler.size(); i += 4) filler[i] = 1;
    const std::string blank = folder_.write("blank.bin", filler);
    for (const std::string& under : {built_cart(GetParam().name + ".bin"), blank}) {
        const Finished done =
            run_raw("asm", GetParam().name,
                    {folder_.write("all.txt", listing_), "-o", folder_.path("out.bin")}, under);
        ASSERT_EQ(done.status, 0) << done;
        EXPECT_EQ(file_bytes(folder_.path("out.bin")), sample_) << under;
    }
}

TEST_P(ExampleShape, TakesAnEditThatMakesItLonger) {
    const Shape& shape = GetParam();
    listing_.replace(listing_.find(shape.line), shape.line.size(), shape.longer);
    const Finished done = run_raw(
        "asm", shape.name, {folder_.write("all.txt", listing_), "-o", folder_.path("out.bin")});
    ASSERT_EQ(done.status, 0) << done;
    const std::string edited = run_raw("disasm", shape.name, {}, folder_.path("out.bin")).out;
    EXPECT_THAT(edited, HasSubstr(shape.longer.substr(0, shape.longer.find('\n'))));
    EXPECT_THAT(edited, Not(HasSubstr("unknown_")));
}

INSTANTIATE_TEST_SUITE_P(
    All, ExampleShape,
    testing::Values(Shape{"fighter", "damage 300", "velocity 1, 2\n damage 300"},
                    Shape{"quest", "Five coins, or swim.", "Five coins, my friend, or swim."},
                    Shape{"transitions", "push 8", "push.word 128"}),
    [](const auto& test) { return test.param.name; });

}  // namespace
}  // namespace ringside::test
