// The central check of the core: when the chips sync, and who watches, never changes a result.
#pragma once

#include <gtest/gtest.h>

#include <functional>

#include "ringside/console.h"

namespace ringside::test {

// Runs copies of the console in lockstep, lazily, randomly synced, with every address trapped, and
// with no picture or sound. After each frame all must have the same state, pixels and samples.
// `give_input` is called on each copy before each frame.
testing::AssertionResult runs_alike_in_every_mode(
    const Console& start, int frames, const std::function<void(Console&)>& give_input = {});

}  // namespace ringside::test
