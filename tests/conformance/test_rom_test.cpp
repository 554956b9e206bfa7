// The runs in test-roms.tsv.
#include <gmock/gmock.h>

#include <cctype>
#include <fstream>

#include "formats/movies/buttons.h"
#include "formats/movies/self_test.h"
#include "support/paths.h"
#include "text/text.h"

namespace ringside::test {
namespace {

struct TestRom {
    std::string path;
    std::string hardware;
    std::string verdict;
    uint64_t frames = 0;
    std::string input;
};

std::vector<TestRom> test_roms() {
    std::vector<TestRom> rows;
    std::ifstream table(source_path("tests/conformance/test-roms.tsv"));
    for (std::string line; std::getline(table, line);) {
        if (line.starts_with('#')) continue;
        const auto cells = split(line, '\t');
        const auto cell = [&](size_t column) { return std::string(cells.at(column)); };
        rows.push_back({cell(0), cell(1), cell(2), std::stoul(cell(3)), cell(4)});
    }
    return rows;
}

std::string nametable_text(const Console& console) {
    std::string text;
    for (size_t offset = 0; offset < 0x800; offset++) {
        text += static_cast<char>(console.peek(Space::Nametables, offset));
    }
    return text;
}

class TestRoms : public testing::TestWithParam<TestRom> {};

TEST_P(TestRoms, Passes) {
    const TestRom& row = GetParam();
    const auto path = suite_path(row.path.starts_with("blargg/") ? "" : "nes-test-roms") / row.path;
    SKIP_WITHOUT(path);
    Console console(rom_at(path), {.region = row.hardware == "pal" ? Region::Pal : Region::Ntsc,
                                   .mmc3_revision_a = row.hardware == "mmc3a"});
    formats::Movie movie;
    if (row.input != "-") formats::apply_input_list(movie, row.input);

    if (row.verdict == "6000") {
        const formats::SelfTest outcome = formats::run_self_test(console, row.frames, movie);
        EXPECT_TRUE(outcome.passed()) << outcome.report;
        return;
    }
    while (console.frame() < row.frames) formats::play_frame(console, movie);
    const std::string argument = row.verdict.substr(row.verdict.find(':') + 1);
    if (row.verdict.starts_with("zp:")) {
        EXPECT_EQ(console.peek(std::stoi(argument, nullptr, 16)), 1);
    } else {
        std::vector<testing::Matcher<std::string>> accepted;
        for (const auto text : split(argument, '|')) accepted.push_back(testing::HasSubstr(text));
        EXPECT_THAT(nametable_text(console), testing::AnyOfArray(accepted));
    }
}

std::string name_of_run(const testing::TestParamInfo<TestRom>& run) {
    std::string name = run.param.path.substr(0, run.param.path.rfind('.'));
    if (run.param.input != "-") name += "_" + run.param.input;
    std::ranges::replace_if(
        name, [](char letter) { return std::isalnum(letter) == 0; }, '_');
    return name;
}

INSTANTIATE_TEST_SUITE_P(Table, TestRoms, testing::ValuesIn(test_roms()), name_of_run);

}  // namespace
}  // namespace ringside::test
