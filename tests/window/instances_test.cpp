// A tier that runs several times over has a pane for each copy.
#include <gtest/gtest.h>

#include "support/paths.h"
#include "window/harness/window_driver.h"

namespace ringside::test {
namespace {

// In roms-test/samples/fireflies.s, the second firefly flies for 20 frames and the first for 30.
TEST(Instances, EachPaneFollowsItsOwnScript) {
    WindowDriver window;
    window.start({build_path("carts/fireflies.nes"), "--debug", "--break", "op rest if frame > 10",
                  "--symbols", build_path("carts/fireflies.dbg"), "--profile",
                  source_path("debugger/profiles/examples/fireflies.toml")});
    window.find("Rest for 10 frames", "Firefly: second");
    window.find("Fly by 1, 0 for 30 frames", "Firefly: first");
    window.find("Rest for 25 frames", "Firefly: third");
    window.press("period", 12);
    window.find("Fly by 0, 1 for 30 frames", "Firefly: first");
}

}  // namespace
}  // namespace ringside::test
