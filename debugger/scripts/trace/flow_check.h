// Checks a profile against a run: each fetch must be where the one before it said it would be.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "scripts/listing/listing.h"
#include "scripts/trace/tracer.h"

namespace ringside::scripts {

struct Disagreement {
    size_t tier = 0;
    Position position{};  // of the instruction whose description is wrong
    std::string message;
    int profile_line = 0;  // of its opcode; 0 if it is unknown
    uint32_t first_frame = 0;
    uint64_t count = 0;
};

// Pass it as RunOptions::observer.
class FlowCheck : public Tracer {
public:
    FlowCheck(const ProfilePointer& profile, std::shared_ptr<const Rom> rom);
    FlowCheck(const FlowCheck&) = delete;

    // Each is listed once, in the order in which they first happened.
    const std::vector<Disagreement>& disagreements() const { return disagreements_; }
    uint64_t fetches(size_t tier) const;

private:
    struct Watched {
        std::optional<Line> last;
        Fetch fetch;
        std::vector<Position> returns;
        int count_left = 0;    // of a call that returns after so many,
        Position after_count;  // and where it returns to
    };

    void check(const Console& console, const Fetch& fetch, const Instruction& instruction);
    std::vector<Position> expected_after(Watched& watched) const;
    bool leads_to(Position from, const Fetch& fetch) const;
    bool may_start_at(const Fetch& fetch) const;
    void report(const Line& line, const Fetch& fetch, const std::string& message);

    Listing listing_;
    std::vector<Position> entries_;  // of the scripts that the profile's roots lead to, in order
    std::map<std::pair<size_t, size_t>, Watched> watched_;  // by tier and instance
    std::map<std::tuple<size_t, Position, Position>, size_t> known_;
    std::vector<Disagreement> disagreements_;
};

}  // namespace ringside::scripts
