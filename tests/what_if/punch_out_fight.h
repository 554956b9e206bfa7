// A fight of Punch-Out!! to experiment on. It goes by the game's own addresses, not the profile's.
#pragma once

#include <gtest/gtest.h>

#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <utility>

#include "scripts/profile/loader.h"
#include "scripts/trace/scene_entry.h"
#include "support/paths.h"

namespace ringside::test {

inline const scripts::ProfilePointer& punch_out_profile() {
    static const scripts::ProfilePointer profile = scripts::built_in_profile("punch-out");
    return profile;
}

inline auto all_fights() {
    return testing::Values("glass-joe", "von-kaiser", "piston-honda-1", "don-flamenco-1",
                           "king-hippo", "great-tiger", "bald-bull-1", "piston-honda-2",
                           "soda-popinski", "bald-bull-2", "don-flamenco-2", "mr-sandman",
                           "super-macho-man", "mike-tyson");
}

// A copy is a fork.
struct Fight {
    // clang-format off
    enum Address : uint16_t {
        kState = 0x00, kScreen = 0x04, kWhoIsDown = 0x05, kRound = 0x06, kRandom = 0x18, kLuck = 0x19,
        kBehaviorRuns = 0x38, kStunTimer = 0x4A, kMacAction = 0x50, kMacDefence = 0x76,
        kAnimation = 0x90, kGuardFollows = 0xAC, kBlowDamage = 0xB5, kGuards = 0xB6, kWeakSpot = 0xBA,
        kCue = 0xBB, kMacCanPunch = 0xBC, kLastBlow = 0xBD, kCount = 0xC1, kGetUpCount = 0xC4,
        kClockHalted = 0x301, kMinutes = 0x302, kTens = 0x304, kSeconds = 0x305, kFraction = 0x306,
        kHearts = 0x323, kStarsToAdd = 0x341, kStars = 0x342, kStarCountdown = 0x347,
        kMacHealth = 0x391, kHealth = 0x398, kGetUpHealth = 0x39E, kKnockdowns = 0x3CA,
        kScore = 0x3E8, kDefendChances = 0x586, kReaction = 0x58A, kExtraDamage = 0x5AF,
        kStarDamage = 0x5D3,
    };
    enum Pad : uint8_t { kBody = 0x40, kFace = 0x48, kStart = 0x10, kDown = 0x04 };
    enum State : uint8_t { kLostOnPoints = 0xF9, kWonOnPoints = 0xFA, kWonByTko = 0xFC, kWonByKo = 0xFE };
    // clang-format on
    static constexpr uint8_t kFullHealth = 96;

    // Before the round's first frame.
    explicit Fight(const std::string& scene, int round = 1)
        : console(rom_at(suite_path("punch-out.nes"))) {
        enter_scene(console, punch_out_profile(), punch_out_profile()->scene_index(scene), round);
    }

    uint8_t operator[](int address) const { return console.peek(static_cast<uint16_t>(address)); }
    void set(int address, int value) { console.poke(Space::Cpu, address, value); }
    // Before every frame from now on.
    void hold(int address, int value, int count = 1) {
        for (int i = 0; i < count; ++i) held[address + i] = value;
    }
    void release(int address, int count = 1) {
        for (int i = 0; i < count; ++i) held.erase(address + i);
    }

    void step(uint8_t pad = 0) {
        for (const auto& [address, value] : held) set(address, value);
        console.set_pads({pad, 0});
        console.run_frame();
    }
    void run(int frames, uint8_t pad = 0) {
        for (; frames > 0; --frames) step(pad);
    }
    bool run_until(const std::function<bool()>& is_done, int limit = 3000, uint8_t pad = 0) {
        for (; limit > 0 && !is_done(); --limit) step(pad);
        return is_done();
    }

    int hearts() const { return (*this)[kHearts] * 10 + (*this)[kHearts + 1]; }
    int seconds() const { return (*this)[kMinutes] * 60 + (*this)[kTens] * 10 + (*this)[kSeconds]; }
    bool are_both_idle() const { return (*this)[kAnimation] == 1 && (*this)[kMacAction] == 1; }
    bool is_he_down() const { return (*this)[kWhoIsDown] == 1; }

    // He starts no attack, and the clock stands.
    void stand_still() {
        hold(kBehaviorRuns, 0);
        EXPECT_TRUE(run_until([&] { return are_both_idle(); }));
        hold(kFraction, 0);
    }
    void drop_guard() {
        hold(kGuards, 0, 4);
        hold(kGuardFollows, 0xFF);
        hold(kDefendChances, 0, 2);
        hold(kReaction, 0);
    }
    // Until both are ready for another, or he is down.
    void punch(uint8_t pad) {
        run(4, pad);
        run(4);
        run_until([&] { return are_both_idle() || is_he_down(); }, 400);
    }

    Console console;
    std::map<int, int> held;
};

}  // namespace ringside::test
