#pragma once

#include <gmock/gmock.h>

#include <memory>

#include "game/game.h"
#include "game/launch.h"
#include "session/session.h"
#include "support/paths.h"
#include "support/small_cart.h"

namespace ringside::test {

// Runs to the next time that the CPU is about to execute at the address.
inline void run_to(session::Session& session, uint16_t address) {
    session.runner().go(session::Direction::Forward,
                        session::Trigger{.first = address, .last = address});
    ASSERT_TRUE(session.runner().finish(20));
}

inline void run_frames(session::Session& session, int count) {
    while (count-- > 0) session.runner().run_frame();
}

// The PPU ignores writes until it has warmed up.
inline Code two_vblanks() { return {0x2C, 2, 0x20, 0x10, 0xFB, 0x2C, 2, 0x20, 0x10, 0xFB}; }

inline std::unique_ptr<session::Session> demo_fight(int frames) {
    auto session = game::start_session(
        game::launch({.source = {.symbols = {build_path("carts/demo.dbg")}}, .scene = "rivet"}));
    run_frames(*session, frames);
    return session;
}

}  // namespace ringside::test
