// 100thCoin/AccuracyCoin, commit c82fc7a. Its README explains each error code.
#include <fmt/format.h>

#include "formats/movies/buttons.h"
#include "support/paths.h"

namespace ringside::test {
namespace {

constexpr uint16_t kIsRunning = 0x35;
constexpr uint16_t kTestsRun = 0x37;
constexpr uint16_t kTestsPassed = 0x38;
constexpr uint16_t kTestsSkipped = 0x3F;

// Each test has a byte: 2 in the low bits for a failure, and its error code above them.
std::string failed_coin_tests(const Console& console) {
    std::string failures;
    for (uint16_t address = 0x403; address <= 0x492; address++) {
        const int result = console.peek(address);
        if ((result & 3) == 2) failures += fmt::format("${:X}: error {:X}\n", address, result >> 2);
    }
    return failures;
}

void expect_full_marks(const std::filesystem::path& rom, Sync sync) {
    formats::Movie movie;
    formats::apply_input_list(movie, "120:T,126:");
    Console console(rom_at(rom));
    const auto is_over = [&] {
        return console.peek(kIsRunning) == 0 && console.peek(kTestsRun) == 141;
    };
    while (console.frame() < 6000 && !is_over())
        formats::play_frame(console, movie, {.sync = sync});
    ASSERT_TRUE(is_over());
    EXPECT_EQ(console.peek(kTestsPassed), 141) << failed_coin_tests(console);
    EXPECT_EQ(console.peek(kTestsSkipped), 0);
}

TEST(AccuracyCoin, PassesAll141Lazily) {
    const auto rom = suite_path("AccuracyCoin/AccuracyCoin.nes");
    SKIP_WITHOUT(rom);
    expect_full_marks(rom, Sync::Lazy);
}

TEST(AccuracyCoin, PassesAll141InLockstep) {
    const auto rom = suite_path("AccuracyCoin/AccuracyCoin.nes");
    SKIP_WITHOUT(rom);
    expect_full_marks(rom, Sync::Lockstep);
}

}  // namespace
}  // namespace ringside::test
