// The last lines of `./dev test`, from a real CTest's report on a few made-up tests.
#include <fmt/core.h>
#include <gtest/gtest-spi.h>

#include "support/paths.h"
#include "support/program.h"
#include "support/scratch.h"

namespace ringside::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class TestSummary : public testing::Test {
protected:
    void add(std::string_view name, std::string_view command) {
        list_ += fmt::format("add_test({} {})\n", name, command);
    }
    void add_skipped(std::string_view name, std::string_view reason) {
        add(name, fmt::format(R"(printf "a.cpp:1: Skipped\n%s\n" [[{}]])", reason));
        list_ += fmt::format(
            "set_tests_properties({} PROPERTIES SKIP_REGULAR_EXPRESSION Skipped)\n", name);
    }
    Finished summary(bool all = false) const {
        files_.write("CTestTestfile.cmake", list_);
        const std::string report = files_.write("report.xml", "");
        run_program({"ctest", "--test-dir", files_.folder(), "--output-junit", report});
        return run_program(
            {"awk", "-v", all ? "all=1" : "all=0", "-f", source_path("tests/summary.awk"), report});
    }

private:
    Scratch files_;
    std::string list_;
};

TEST_F(TestSummary, AnAbsentSuiteIsNamedAndFailsOnlyWithAll) {
    add("good", "true");
    add_skipped("first", absence_note(suite_path("some suite/a.nes")));
    add_skipped("second", absence_note(suite_path("some suite/b.nes")));
    const Finished done = summary();
    EXPECT_EQ(done.status, 0);
    EXPECT_THAT(done.lines(),
                ElementsAre("Missing: some suite/ (2 skipped)", HasSubstr("testing.md"),
                            "1 passed, 0 failed, 2 skipped"));
    EXPECT_EQ(summary(true).status, 1);
}

TEST_F(TestSummary, AnyOtherWayOfNotPassingIsAFailure) {
    add("good", "true");
    EXPECT_EQ(summary(true).status, 0);
    add_skipped("lazy", "retroarch is absent");
    EXPECT_EQ(summary().status, 1);
    add("bad", "false");
    add("unbuilt", "./no-such-program");
    EXPECT_THAT(summary().lines(),
                ElementsAre(HasSubstr("failure: lazy"), "Failed: bad", HasSubstr("unbuilt"),
                            "1 passed, 3 failed, 0 skipped"));
}

TEST_F(TestSummary, NoTestsIsNoPass) { EXPECT_EQ(summary().status, 1); }

TEST(SkipWithout, FailsForWhatIsNoOutsideSuite) {
    EXPECT_FATAL_FAILURE(SKIP_WITHOUT("/usr/bin/no-such-program"), "no-such-program");
}

}  // namespace
}  // namespace ringside::test
