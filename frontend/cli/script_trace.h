// Runs a game and prints one line for each script instruction that it executes.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "game/launch.h"

namespace ringside::cli {

struct TraceOptions {
    uint64_t frames = 0;
    std::vector<std::string> tiers{};  // empty: all of them
    bool json = false;
};

void print_script_trace(Launch& launched, const TraceOptions& options);

}  // namespace ringside::cli
