// What became of each request for a script. A request waits until its tier is free, and whatever
// starts in the meantime may wipe it out.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/ledger.h"

namespace ringside::analysis {

struct Request {
    enum class State : uint8_t { Pending, Honoured, Dropped };

    size_t kind = 0;  // index in Bookkeeping::request_kinds
    int32_t id = 0;   // of the script asked for
    Act made{};
    State state = State::Pending;
    std::optional<Act> ended{};     // the write that cleared or replaced it
    std::optional<Start> start{};   // the start that went with that write
    std::optional<size_t> rival{};  // index of the request that replaced it or started instead
};

// Every request made up to the cycle, in order, as it stood then.
std::vector<Request> requests_until(const Ledger& ledger, uint64_t cycle);

std::string_view state_text(Request::State state);
// "match 3:9AE7", or the name of the engine's event.
std::string requester_text(const scripts::Profile& profile, const Request& request);
// How long it has waited, or what dropped it.
std::string outcome_text(const Ledger& ledger, const std::vector<Request>& requests, size_t index);

}  // namespace ringside::analysis
