// Kevin Horton's nestest, against the log that comes with it.
#include <fmt/format.h>

#include <fstream>

#include "ringside/console.h"
#include "support/paths.h"
#include "text/text.h"

namespace ringside::test {
namespace {

TEST(Nestest, MatchesItsLogToTheCycleAndDot) {
    const auto log_path = suite_path("nes-test-roms/other/nestest.log");
    SKIP_WITHOUT(log_path);
    Console console(rom_at(suite_path("nes-test-roms/other/nestest.nes")));
    Registers start = console.registers();
    start.pc = 0xC000;  // the entry that needs no screen
    console.set_registers(start);

    std::ifstream log(log_path);
    int lines = 0;
    for (std::string line; std::getline(log, line); lines++) {
        const Registers cpu = console.registers();
        const std::string actual =
            fmt::format("{:04X} A:{:02X} X:{:02X} Y:{:02X} P:{:02X} SP:{:02X} PPU:{:3},{:3} CYC:{}",
                        cpu.pc, cpu.a, cpu.x, cpu.y, cpu.p, cpu.s, console.ppu().scanline,
                        console.ppu().dot, console.cycle());
        ASSERT_EQ(actual, line.substr(0, 5).append(trim(line.substr(48)))) << "line " << lines + 1;
        console.run_frame({.until_cycle = console.cycle() + 1});
    }
    EXPECT_EQ(lines, 8991);
}

}  // namespace
}  // namespace ringside::test
