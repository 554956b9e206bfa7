// What must hold for every board, whatever a program does to it.
#include <zlib.h>

#include <cstring>
#include <random>
#include <set>

#include "boards/probe.h"
#include "support/paths.h"
#include "support/program.h"
#include "support/scratch.h"
#include "support/sync_check.h"

namespace ringside::test {
namespace {

class Restless : public testing::TestWithParam<BoardCase> {
protected:
    // Past the probe's wait for the PPU.
    static Console started() {
        Console console = GetParam().probe.console();
        while (console.frame() < 3) console.run_frame();
        return console;
    }
};

TEST_P(Restless, RunsAlikeInEveryMode) { EXPECT_TRUE(runs_alike_in_every_mode(started(), 8)); }

// The property is tried at moments drawn from a fixed seed, most of them in mid-frame.
TEST_P(Restless, AStateContinuesIdenticallyInANewProcess) {
    const Scratch folder;
    const auto cart = folder.write("cart.nes", GetParam().probe.file());
    Console console = started();
    std::minstd_rand random(console.rom()->crc32);
    for (int trial = 0; trial < 3; trial++) {
        const uint64_t moment = console.cycle() + random() % 60'000;
        while (console.cycle() < moment) console.run_frame({.until_cycle = moment});
        const auto before = folder.write("before.state", console.save_state());
        const auto after = folder.path("after.state");
        ASSERT_EQ(run_ringside(
                      {"run", cart, "--load-state", before, "--frames", "3", "--save-state", after})
                      .status,
                  0);
        for (int frame = 0; frame < 3; frame++) console.run_frame();
        ASSERT_TRUE(file_bytes(after) == console.save_state()) << "saved at cycle " << moment;
    }
}

TEST_P(Restless, ACopyOwesNothingToItsOriginal) {
    auto original = std::make_unique<Console>(started());
    Console copy = *original;
    for (int frame = 0; frame < 3; frame++) original->run_frame();
    const std::vector<uint8_t> expected = original->save_state();
    original.reset();
    for (int frame = 0; frame < 3; frame++) copy.run_frame();
    EXPECT_EQ(copy.save_state(), expected);
}

// Damage with a correct checksum is what a hostile file would hold.
TEST_P(Restless, AForgedStateIsRefusedOrRuns) {
    Console console = started();
    const std::vector<uint8_t> good = console.save_state();
    std::minstd_rand random(1);
    int refused = 0;
    for (int attempt = 0; attempt < 200; attempt++) {
        // The registers of the board, the PPU and the APU come last.
        std::vector<uint8_t> state = good;
        const size_t body = state.size() - 4;
        state[body - 1 - random() % 800] = random() >> 8;
        const uint32_t crc = crc32_z(0, state.data(), body);
        std::memcpy(&state[body], &crc, sizeof crc);
        try {
            console.load_state(state);
            console.run_frame({.until_cycle = console.cycle() + 400});
        } catch (const Error&) {
            refused++;
        }
    }
    EXPECT_GT(refused, 0);
}

INSTANTIATE_TEST_SUITE_P(Boards, Restless, testing::ValuesIn(restless_cases(1)),
                         testing::PrintToStringParamName());

TEST(RestlessCases, CoverEverySupportedBoard) {
    std::set<std::string_view> covered;
    for (const BoardCase& board : restless_cases(1))
        covered.insert(board.probe.console().rom()->board);
    std::vector<uint8_t> file = Probe({}).file();
    for (int number = 0; number < 256 * 16; number++) {
        file[6] = number << 4;
        file[7] = (number & 0xF0) | 8;
        file[8] = number >> 8 << 4;
        try {
            EXPECT_TRUE(covered.contains(Rom::parse(file)->board)) << "mapper " << number % 256;
        } catch (const Error&) {
            continue;
        }
    }
}

}  // namespace
}  // namespace ringside::test
