// What the searching commands share: --jobs, --shard, --json, and progress on a terminal.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "cli/command.h"
#include "game/launch.h"
#include "search/future.h"
#include "search/search.h"

namespace ringside::cli {

class WhatIfCommand : public Command {
protected:
    virtual void declare_own(Arguments& arguments) = 0;
    virtual Exit search() = 0;

    static Future future_of(const Launch& launched);

    LaunchOptions options_;
    Search search_;
    bool json_ = false;

private:
    void declare(Arguments& arguments) final;
    Exit run() final;
};

// --from, --to, --try and --hold.
struct PressOptions {
    void declare(Arguments& arguments, bool is_range_required);
    // As Console::frame(). These throw Error.
    uint64_t first(const Launch& launched) const;
    uint64_t last(const Launch& launched) const;
    // Empty if --try was not given.
    std::vector<Move> moves(const Launch& launched) const;

    std::optional<uint32_t> from;
    std::optional<uint32_t> to;
    std::vector<std::string> tries;
    uint32_t hold = 1;
};

}  // namespace ringside::cli
