// Damian Yerrick's Holy Mapperel. Each ROM finds out its board and memories, tests them, and prints
// the result. Its name says what it should find: mapper, PRG, CHR ROM or RAM, and PRG RAM.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <string>

#include "ringside/console.h"
#include "support/paths.h"
#include "text/text.h"

namespace ringside::test {
namespace {

using testing::HasSubstr;

// Its font has the letters at 1-26.
std::string mapperel_screen(const Console& console) {
    std::string text;
    for (int cell = 0; cell < 32 * 30; cell++) {
        const int tile = console.peek(Space::Ppu, 0x2000 + cell);
        text += static_cast<char>(tile > 0 && tile < 32 ? tile + 64 : std::max(tile, 32));
    }
    return text;
}

class HolyMapperel : public testing::TestWithParam<std::string> {};

TEST_P(HolyMapperel, FindsItsBoardInOrder) {
    const auto path = suite_path("holy-mapperel/testroms") / (GetParam() + ".nes");
    SKIP_WITHOUT(path);
    Console console(rom_at(path));
    while (console.frame() < 480) console.run_frame();
    const std::string screen = mapperel_screen(console);
    const auto parts = split(GetParam(), '_');
    EXPECT_THAT(screen,
                HasSubstr(fmt::format(" {:0>3} ", parts[0].substr(1, parts[0].find('.') - 1))));
    EXPECT_THAT(screen, HasSubstr(fmt::format(" {} PRG ROM", parts[1].substr(1))));
    const std::string_view last = parts.back();
    const bool has_ram = last.starts_with('S') || last.starts_with('W');
    EXPECT_THAT(screen, HasSubstr(has_ram ? fmt::format(" {} PRG RAM OK", last.substr(1))
                                          : "PRG RAM MISSING"));
    EXPECT_THAT(screen, testing::ContainsRegex("CHR R[AO]M OK"));
    EXPECT_THAT(screen, HasSubstr("DETAILED TEST RESULT: 0000"));
}

INSTANTIATE_TEST_SUITE_P(
    Boards, HolyMapperel,
    testing::Values("M0_P32K_C8K_V", "M0_P32K_CR32K_V", "M0_P32K_CR8K_V", "M10_P128K_C64K_S8K",
                    "M10_P128K_C64K_W8K", "M118_P128K_C64K", "M11_P64K_C64K_V", "M11_P64K_CR32K_V",
                    "M180_P128K_CR8K_H", "M180_P128K_H", "M1_P128K", "M1_P128K_C128K",
                    "M1_P128K_C128K_S8K", "M1_P128K_C128K_W8K", "M1_P128K_C32K",
                    "M1_P128K_C32K_S8K", "M1_P128K_C32K_W8K", "M1_P128K_CR8K", "M1_P512K_CR8K_S32K",
                    "M1_P512K_CR8K_S8K", "M1_P512K_S32K", "M1_P512K_S8K", "M28_P512K",
                    "M28_P512K_CR32K", "M2_P128K_CR8K_V", "M2_P128K_V", "M34_P128K_CR8K_H",
                    "M34_P128K_H", "M3_P32K_C32K_H", "M4_P128K", "M4_P128K_CR32K", "M4_P128K_CR8K",
                    "M4_P256K_C256K", "M66_P64K_C16K_V", "M69_P128K_C64K_S8K", "M69_P128K_C64K_W8K",
                    "M78.3_P128K_C64K", "M7_P128K", "M7_P128K_CR8K", "M9_P128K_C64K"),
    [](const auto& rom) {
        std::string name = rom.param;
        std::ranges::replace(name, '.', '_');
        return name;
    });

}  // namespace
}  // namespace ringside::test
