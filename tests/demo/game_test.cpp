// The rules of the demo bout, as docs/demo.md states them.
#include <gtest/gtest.h>

#include <algorithm>
#include <random>

#include "demo/bout.h"
#include "ringside/sound.h"
#include "scripts/trace/tracer.h"
#include "support/libretro_host.h"

namespace ringside::test {
namespace {

TEST(Bout, PlaysItselfUntilAButtonIsPressed) {
    Bout watched("rivet");
    EXPECT_TRUE(watched.reaches("opponent_health < 80", 600));
    Bout abandoned = Bout::by_hand("rivet");
    EXPECT_FALSE(abandoned.reaches("opponent_health < 80", 600));
    EXPECT_LT(abandoned["player_health"], 80);
}

TEST(Bout, SelectBringsOnTheOtherOpponentAndLeavesTheAutopilotOn) {
    Bout bout("tusk");
    bout.hold(0, 100);
    bout.hold(button::kSelect, 5);
    EXPECT_EQ(bout["opponent"], 0);
    EXPECT_EQ(bout["autopilot"], 1);
}

TEST(Bout, EachBlowIsBeatenByItsOwnDefences) {
    struct Case {
        const char* scene;
        std::string blow;
        uint8_t buttons;
        std::string result;
    };
    for (const Case& it :
         {Case{"rivet", "jab", button::kDown, "blocked"},
          Case{"rivet", "jab", button::kLeft, "dodged"}, Case{"rivet", "jab", 0, "landed"},
          Case{"rivet", "hook", button::kDown, "landed"},
          Case{"rivet", "hook", button::kRight, "dodged"},
          Case{"tusk", "sweep", button::kLeft, "dodged"},
          Case{"tusk", "sweep", button::kRight, "landed"}}) {
        SCOPED_TRACE(it.blow + " " + it.result);
        Bout bout = Bout::by_hand(it.scene);
        ASSERT_TRUE(bout.reaches("threat && listening && animation == animation." + it.blow));
        bout.set("player_health", 80);
        bout.hold(it.buttons, 14);
        EXPECT_EQ(bout["last_blow"], bout["blow." + it.result]);
        EXPECT_EQ(bout["player_health"] < 80, it.result == "landed");
    }
}

TEST(Bout, OnePunchInTheWeakSpotFloorsHim) {
    Bout bout = Bout::by_hand("rivet");
    bout.hold(0, 100);
    bout.set("request", 0x81);
    ASSERT_TRUE(bout.reaches("weak_timer"));
    Bout late = bout;
    bout.hold(button::kA, 10);
    EXPECT_EQ(bout["opponent_knockdowns"], 1);
    EXPECT_TRUE(bout.reaches("phase == phase.fight && count == rise_count"));

    late.hold(0, 3);
    late.hold(button::kA, 10);
    EXPECT_EQ(late["opponent_knockdowns"], 0);
}

TEST(Bout, SheIsCountedOutUnlessTheButtonsAreMashed) {
    Bout bout = Bout::by_hand("tusk");
    ASSERT_TRUE(bout.reaches("phase == phase.player_down"));
    Bout mashed = bout;
    EXPECT_TRUE(bout.reaches("phase == phase.over && count == 10", 400));
    for (int i = 0; i < 8; ++i) {
        mashed.hold(button::kA, 2);
        mashed.hold(0, 2);
    }
    EXPECT_TRUE(mashed.reaches("phase == phase.fight && slot == slot.player_got_up", 200));
}

TEST(Bout, ARequestWaitsForTheLockAndIsLostToAnEngineEvent) {
    Bout bout("rivet");
    ASSERT_TRUE(bout.reaches("slot == slot.special"));
    bout.set("request", 0x80);
    bout.hold(0, 30);
    EXPECT_EQ(bout["slot"], bout["slot.special"]);
    EXPECT_EQ(bout["request"], 0x80);

    bout.set("event", 0x83);
    ASSERT_TRUE(bout.reaches("slot != slot.special"));
    EXPECT_NE(bout["slot"], bout["slot.main"]);
    EXPECT_EQ(bout["request"], 0);
}

TEST(Bout, AKnockdownBypassesTheLock) {
    Bout bout = Bout::by_hand("rivet");
    bout.hold(0, 100);
    bout.set("request", 0x81);
    ASSERT_TRUE(bout.reaches("weak_timer && locked && slot == slot.special"));
    bout.hold(button::kA, 10);
    ASSERT_EQ(bout["phase"], bout["phase.opponent_down"]);
    ASSERT_TRUE(bout.reaches("phase == phase.fight && animation == animation.idle"));
    bout.hold(0, 1);
    EXPECT_EQ(bout["slot"], bout["slot.opponent_got_up"]);
}

TEST(Bout, TheBehaviorWaitsWhileAnAnimationPlays) {
    Bout bout("rivet");
    int fetches = 0;
    scripts::Tracer tracer(bout.profile);
    tracer.on_fetch = [&](const Console&, const scripts::Fetch& fetch,
                          const scripts::Instruction&) {
        if (fetch.tier != bout.profile->tier_index("behavior")) return;
        EXPECT_EQ(bout["animation"], bout["animation.idle"]) << "frame " << fetch.frame;
        ++fetches;
    };
    for (int i = 0; i < 1200; ++i) bout.console.run_frame({.observer = &tracer});
    EXPECT_GT(fetches, 20);
}

TEST(Bout, BeingTiredAndRecoveringEachStartABehavior) {
    Bout bout = Bout::by_hand("rivet");
    EXPECT_TRUE(bout.reaches("hearts == 0 && slot == slot.player_tired"));
    bout.set("tired", 1);
    EXPECT_TRUE(bout.reaches("slot == slot.player_recovered", 300));
}

TEST(Bout, IsSilentUntilTheBellRings) {
    Bout bout("rivet");
    const auto swing = [&](int frames) {
        Sound sound;
        for (int i = 0; i < frames; ++i) bout.console.run_frame({.sound = &sound});
        // The first half holds the filters' settling.
        const auto [low, high] = std::minmax_element(
            sound.samples.begin() + std::ssize(sound.samples) / 2, sound.samples.end());
        return *high - *low;
    };
    EXPECT_LT(swing(20), 100);
    ASSERT_TRUE(bout.reaches("phase == phase.fight"));
    EXPECT_GT(swing(10), 2000);
}

TEST(Bout, AButtonChangesLaterLuck) {
    Bout plain = Bout::by_hand("rivet");
    Bout nudged = plain;
    plain.hold(0, 20);
    nudged.hold(button::kUp, 1);
    nudged.hold(0, 19);
    EXPECT_NE(plain["random"], nudged["random"]);
}

TEST(Bout, LeavesTheSameRamInNestopia) {
    SKIP_WITHOUT(nestopia_core());
    const auto cart = build_path("carts/demo.nes");
    LibretroHost peer(nestopia_core(), cart);
    Console console(rom_at(cart));
    std::mt19937 dice(1);
    const auto one_in_four = [&] {
        const uint32_t bits = dice();
        return bits & bits >> 8;
    };
    Pads pads{};
    // The autopilot plays first. Then come random buttons, with one Select.
    for (int frame = 0; frame < 3600; ++frame) {
        if (frame >= 1800 && frame % 7 == 0) pads[0] = one_in_four() & ~button::kSelect;
        if (frame == 2400) pads[0] = button::kSelect;
        // Nestopia drops opposite directions, which no real pad can press together.
        if (pads[0] & button::kLeft) pads[0] &= ~button::kRight;
        if (pads[0] & button::kUp) pads[0] &= ~button::kDown;
        peer.run_frame(pads);
        console.set_pads(pads);
        console.run_frame();
        if (frame < 10) continue;  // the cart has not yet cleared RAM
        // Page 1 is the stack, which holds where in the idle loop each NMI fell.
        const auto ours = console.ram();
        ASSERT_TRUE(std::equal(&ours[0], &ours[0x100], &peer.ram()[0])) << "frame " << frame;
        ASSERT_TRUE(std::equal(&ours[0x200], &ours[0x700], &peer.ram()[0x200]))
            << "frame " << frame;
    }
    EXPECT_EQ(scripts::built_in_profile("demo")
                  ->expression("opponent == 1 && !autopilot")
                  .evaluate(console),
              1);
}

}  // namespace
}  // namespace ringside::test
