// A draft knows nothing of bytecode that the game builds in RAM, so its listing meets it changing.
#include <gtest/gtest.h>

#include "ringside/console.h"
#include "scripts/listing/listing.h"
#include "scripts/profile/loader.h"
#include "support/paths.h"

namespace ringside::test {
namespace {

TEST(RewrittenRam, IsWalkedIntoWhereAnUnknownOpcodeWas) {
    // The cart's unused ROM is all $FF, which here reads as a jump to $0300.
    const scripts::ProfilePointer profile = scripts::parse_profile(R"(
        format = 1
        name = "ram"
        type.low = { like = "label", offset = -64767 }
        [[tier]]
        name = "script"
        op = [
          { code = "01", name = "pass", length = 1 },
          { code = "FF", name = "jump", operands = "to: low", flow = "jump" },
        ])",
                                                                   "ram.toml");
    Console console(rom_at(build_path("carts/ranges.nes")));
    scripts::Listing listing(profile, console.rom());
    const scripts::BankView memory(profile->layout, *console.rom(), 0, &console);
    const auto run = [&](scripts::Position at) {
        return listing.add_seen(decode(*profile, 0, at, at, memory), console);
    };
    console.poke(Space::Cpu, 0x300, 0x77);
    EXPECT_TRUE(run(scripts::Position::ram(0x300)));
    console.poke(Space::Cpu, 0x300, 0x01);
    EXPECT_TRUE(run(scripts::Position::rom(0x4000)));
    EXPECT_TRUE(run(scripts::Position::ram(0x300)));
    EXPECT_EQ(listing.find(scripts::Position::ram(0x300))->op(), "pass");
}

}  // namespace
}  // namespace ringside::test
