// Luck manipulation: the smallest change to the input that reaches a goal.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "expression/expression.h"
#include "search/future.h"

namespace ringside::search {

struct ManipulationQuery {
    // Each button alone but Start and Select, which pause most games.
    static constexpr const char* kUsualMoves = "R,L,D,U,B,A";
    static constexpr size_t kMaxPresses = 8;
    static constexpr uint64_t kMaxChoices = 1'000'000;  // frames times moves

    Expression goal;  // asked after every frame from `first` on
    std::vector<formats::ButtonSequence> moves;
    uint64_t first = 0;  // the frames on which a press may begin, as Console::frame()
    uint64_t last = 0;
    uint64_t horizon = 600;  // frames after `last` in which the goal still counts
    size_t presses = 1;      // at most
};

struct Manipulation {
    // "press R on frame 12; the goal is reached at frame 340", counting frames from `origin`.
    std::string text(uint64_t origin) const;

    std::vector<Press> presses;  // they point into the query
    uint64_t reached_at = 0;     // the Console::frame() once the goal is true
};

// The fewest presses that do not overlap; of those, the earliest; then the first of the moves.
// A shard tries its part of the first presses. Throws Error past kMaxChoices.
std::optional<Manipulation> find_manipulation(Future future, const ManipulationQuery& query,
                                              Search& search);

// The future's input with the presses added, by frame, up to `end`.
formats::Movie movie_with(Future future, const std::vector<Press>& presses, uint64_t end);
// Whether the goal is true once the movie has played on this console, which is at power-on.
bool reaches_goal(Console console, const formats::Movie& movie, const Expression& goal,
                  const Search& search);

}  // namespace ringside::search
