// Running, pausing and moving through time, in the real window.
#include <gtest/gtest.h>

#include <algorithm>

#include "window/harness/window_driver.h"

namespace ringside::test {
namespace {

TEST(Running, PausesStepsAndRewindsWithNoAudioDevice) {
    WindowDriver window;
    window.start({"demo"});
    window.wait_until("half a second of play", [&] { return window.frame() >= 30; });
    window.press("space");
    window.find("Paused");
    const int64_t paused_at = window.frame();

    window.press("period", 3);
    EXPECT_EQ(window.frame(), paused_at + 3);
    window.menu("Game/Step back one frame");
    EXPECT_EQ(window.frame(), paused_at + 2);

    window.hold("BackSpace");
    window.wait_for_fact("frame", "0");
    window.release("BackSpace");
    EXPECT_EQ(window.fact("running"), "no");
    EXPECT_EQ(window.quit(), 0);
}

// SDL's disk driver stands in for a sound card.
TEST(Running, SendsSoundToTheDevice) {
    WindowDriver window;
    window.environment = {"SDL_AUDIODRIVER=disk", "SDL_DISKAUDIOFILE=heard.raw"};
    window.files.write("heard.raw", "");
    window.start({"demo"});
    window.wait_until("a thousand bytes that are not silence", [&] {
        const std::string heard = window.files.read("heard.raw");
        return std::ranges::count_if(heard, [](char byte) { return byte != 0; }) > 1000;
    });
    EXPECT_EQ(window.quit(), 0);
}

}  // namespace
}  // namespace ringside::test
