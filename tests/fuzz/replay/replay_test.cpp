// Runs the fuzz targets without a fuzzer: on their seeds, and on each input that once broke them.
#include <gmock/gmock.h>

#include <random>

#include "fuzz/targets/targets.h"
#include "ringside/error.h"
#include "support/paths.h"

namespace ringside::fuzz {
namespace {

void expect_result_or_refusal(const Target& target, Input input) {
    try {
        target.read(input);
    } catch (const Error& refusal) {
        EXPECT_THAT(refusal.what(), testing::MatchesRegex("[^\n]+"));
    } catch (const std::exception& finding) {
        ADD_FAILURE() << finding.what();
    }
}

class Reader : public testing::TestWithParam<const Target*> {};

TEST_P(Reader, AcceptsItsSeeds) {
    const Seeds seeds = GetParam()->seeds();
    ASSERT_FALSE(seeds.empty());
    for (const auto& input : seeds) EXPECT_NO_THROW(GetParam()->read(input));
}

TEST_P(Reader, ReadsOrRefusesDamagedSeedsAndPastFindings) {
    const Seeds seeds = GetParam()->seeds();
    std::minstd_rand random(1);
    for (int round = 0; round < 12; round++) {
        std::vector<uint8_t> input = seeds[random() % seeds.size()];
        input[random() % input.size()] = random();
        if (round % 4 == 0) input.resize(random() % input.size());
        SCOPED_TRACE(round);
        expect_result_or_refusal(*GetParam(), input);
    }
    const auto findings = test::source_path("tests/fuzz/findings");
    for (const auto& file : std::filesystem::directory_iterator(findings)) {
        if (file.path().extension().string().substr(1) != GetParam()->name) continue;
        SCOPED_TRACE(file.path());
        expect_result_or_refusal(*GetParam(), test::file_bytes(file));
    }
}

INSTANTIATE_TEST_SUITE_P(Each, Reader, testing::ValuesIn(kTargets),
                         [](const auto& target) { return std::string(target.param->name); });

}  // namespace
}  // namespace ringside::fuzz
