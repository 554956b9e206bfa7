// Speed, run-ahead and mutes: the player with a session, but with no window and no wall clock.
#include "window/shell/player.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <cstdlib>

#include "game/launch.h"

namespace ringside::test {
namespace {

struct DemoPlayer {
    DemoPlayer() {
        player.attach(session);
        session.runner().resume();
    }

    void show_pictures(int count) {
        for (int i = 0; i < count; ++i) player.advance(1 / 60.0, 60);
    }

    const int silences_device = setenv("SDL_AUDIODRIVER", "none", 1);
    window::Settings settings;
    window::Controls controls{settings};
    window::Player player{settings, controls};
    session::Session session{game::launch({}).console};
};

TEST(Player, RunsSlowlyFastAndBackwards) {
    DemoPlayer demo;
    demo.player.speed = 0.25;
    demo.show_pictures(40);
    EXPECT_EQ(demo.session.frame(), 10U);
    demo.player.fast_forwards = true;
    demo.show_pictures(5);
    // A busy machine may drop some of the twenty.
    const uint64_t reached = demo.session.frame();
    EXPECT_GT(reached, 15U);
    EXPECT_LE(reached, 30U);

    demo.player.fast_forwards = false;
    demo.player.speed = 1;
    demo.player.rewinds = true;
    demo.show_pictures(3);
    EXPECT_EQ(demo.session.frame(), reached - 6);
    demo.player.rewinds = false;
    demo.show_pictures(1);
    EXPECT_EQ(demo.session.frame(), reached - 5);
}

TEST(Player, RunAheadShowsALaterFrameAndChangesNothing) {
    DemoPlayer plain;
    DemoPlayer ahead;
    ahead.settings.run_ahead = 3;
    plain.show_pictures(30);
    ahead.show_pictures(30);
    EXPECT_EQ(ahead.session.console().save_state(), plain.session.console().save_state());
    EXPECT_FALSE(ahead.player.picture().pixels == plain.player.picture().pixels);
    plain.show_pictures(3);
    EXPECT_TRUE(ahead.player.picture().pixels == plain.player.picture().pixels);
}

TEST(Player, APreviewFromWithinAFrameIsAWholePicture) {
    Console console = game::launch({}).console;
    for (int i = 0; i < 10; ++i) console.run_frame();
    console.run_frame({.until_cycle = console.cycle() + 15'000});
    Picture picture;
    std::ranges::fill(picture.pixels, 1);
    window::draw_next_picture(console, picture);
    EXPECT_EQ(std::ranges::count(picture.pixels, 1U), 0);
    EXPECT_NE(picture.pixels.front(), 0U);
}

TEST(Player, MutedChannelsAreSilent) {
    const auto loudest = [](bool mutes) {
        DemoPlayer demo;
        demo.settings.muted_channels.fill(mutes);
        demo.show_pictures(10);  // past the thump of power-on
        int peak = 0;
        demo.player.on_sound = [&](std::span<const int16_t> samples) {
            for (const int16_t sample : samples) peak = std::max(peak, std::abs(sample));
        };
        demo.show_pictures(120);
        return peak;
    };
    EXPECT_GT(loudest(false), 1000);
    EXPECT_LT(loudest(true), 10);
}

}  // namespace
}  // namespace ringside::test
