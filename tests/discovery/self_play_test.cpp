#include "discovery/self_play.h"

#include <gtest/gtest.h>

#include "discovery/discovery.h"
#include "support/paths.h"

namespace ringside::test {
namespace {

// Full Game waits at its title for Start, and only the game itself draws metasprites, at $830D.
TEST(SelfPlay, GetsPastATitleThatNoInputWouldLeave) {
    const auto rom = suite_path("interpreters/fullgame.nes");
    SKIP_WITHOUT(rom);
    const Console console(rom_at(rom));
    const auto draws_sprites = [&](const formats::Movie& movie) -> bool {
        return discovery::discover(discovery::Playback::of(console, movie, 300)).is_code[0x30D];
    };
    const formats::Movie played = discovery::play_by_itself(console, 300);
    EXPECT_EQ(played.frames.size(), 300);
    EXPECT_EQ(played, discovery::play_by_itself(console, 300));
    EXPECT_TRUE(draws_sprites(played));
    EXPECT_FALSE(draws_sprites(formats::Movie()));
}

}  // namespace
}  // namespace ringside::test
