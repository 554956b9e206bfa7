// States that the first release saved in mid-frame: one for each board, and one of the demo.
#include "formats/zip.h"
#include "ringside/console.h"
#include "support/paths.h"

namespace ringside::test {
namespace {

void expect_same_as_running_there(const std::shared_ptr<const Rom>& rom,
                                  std::span<const uint8_t> state) {
    Console loaded(rom);
    loaded.load_state(state);
    ASSERT_GE(loaded.frame(), 5U);
    Console ran(rom);
    while (ran.cycle() < loaded.cycle()) ran.run_frame({.until_cycle = loaded.cycle()});
    EXPECT_TRUE(loaded.save_state() == ran.save_state());
}

// The archive has its own carts, so that the probes are free to change.
TEST(SavedState, TheFirstVersionStillOpensOnEveryBoard) {
    Zip archive(source_path("tests/fixtures/states-1.zip"));
    const std::vector<std::string> carts = archive.names_ending(".nes");
    ASSERT_EQ(carts.size(), 23U);
    for (const std::string& cart : carts) {
        SCOPED_TRACE(cart);
        expect_same_as_running_there(Rom::parse(archive.read(cart, kRomLimit)),
                                     archive.read(cart + ".state", kStateLimit));
    }
}

// A state names its ROM, so a change to the demo cart would orphan its players' states.
TEST(SavedState, TheFirstVersionStillOpensOnTheDemo) {
    expect_same_as_running_there(rom_at(build_path("carts/demo.nes")),
                                 file_bytes(source_path("tests/fixtures/demo-1.state")));
}

}  // namespace
}  // namespace ringside::test
