// The multicarts go back to their menus when the console is reset.
#include "boards/probe.h"

namespace ringside::test {
namespace {

TEST(Reset, BringsBackAMulticartsFirstGame) {
    for (const auto& [mapper, address] : {std::pair{37, 0x6000}, {47, 0x6000}, {228, 0x8800}}) {
        Console console =
            Probe({.mapper = mapper, .prg = 1024, .chr = 256}).write(address, 5).console();
        const auto menu = console.prg_offset(0xFFFC);
        run_to_finish(console);
        EXPECT_NE(console.prg_offset(0xFFFC), menu) << mapper;
        console.reset();
        EXPECT_EQ(console.prg_offset(0xFFFC), menu) << mapper;
    }
}

}  // namespace
}  // namespace ringside::test
