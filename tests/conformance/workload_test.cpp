#include "support/paths.h"
#include "support/sync_check.h"
#include "support/workloads.h"

namespace ringside::test {
namespace {

class Workloads : public testing::TestWithParam<Workload> {};

// Lockstep is slow, so it joins for twenty frames in every two hundred.
TEST_P(Workloads, RunAlikeInEveryMode) {
    constexpr uint64_t kFrames = 3600;
    if (!GetParam().is_present()) GTEST_SKIP() << GetParam().rom << " or its replay is absent";
    const Movie movie = GetParam().movie(kFrames);
    const auto give_input = [&](Console& console) { begin_frame(console, movie); };
    for (Console console(rom_at(GetParam().rom)); console.frame() < kFrames;) {
        ASSERT_TRUE(runs_alike_in_every_mode(console, 20, give_input))
            << "counted from frame " << console.frame();
        for (int frame = 0; frame < 200; frame++) play_frame(console, movie);
    }
}

INSTANTIATE_TEST_SUITE_P(Public, Workloads, testing::ValuesIn(workloads()),
                         [](const auto& workload) { return workload.param.name; });

}  // namespace
}  // namespace ringside::test
