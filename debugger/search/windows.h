// Frame windows: tries moves on every frame of a range, and says what comes of each.
#pragma once

#include <algorithm>
#include <cstdint>
#include <type_traits>
#include <vector>

#include "search/sweep.h"

namespace ringside::search {

struct WindowsQuery {
    std::vector<formats::ButtonSequence> moves;
    uint64_t first = 0;  // as Console::frame(), both included
    uint64_t last = 0;
    uint64_t horizon = 90;  // frames from each press to its judgement
};

// Many threads call `judge(press, before, after)`, where `before` is the console at the first frame
// of the range. `report` gets what it returns for the shard's cells, in order of frame, then move.
template <typename JudgeCell, typename Report>
void find_windows(Future future, const WindowsQuery& query, Search& search, const JudgeCell& judge,
                  const Report& report) {
    using Cell = std::invoke_result_t<JudgeCell, Press, Console, Console>;
    constexpr uint64_t kCellsAtOnce = 8192;  // so that memory does not grow with the range
    const size_t moves = query.moves.size();
    const Shard::Part part = search.shard.part_of((query.last - query.first + 1) * moves);
    search.begin_stage(part.size());
    future.run_to(query.first, search);
    const Console before = future.console;
    for (uint64_t begin = part.begin; begin < part.end; begin += kCellsAtOnce) {
        std::vector<Trial> trials;
        for (uint64_t i = begin; i < std::min(begin + kCellsAtOnce, part.end); ++i) {
            const uint64_t frame = query.first + i / moves;
            trials.push_back({{frame, &query.moves[i % moves]}, frame + query.horizon});
        }
        std::vector<Cell> cells(trials.size());
        const auto finish = [&](size_t trial, const Console& after) {
            cells[trial] = judge(trials[trial].press, before, after);
        };
        sweep(future, trials, {finish}, search);
        for (const Cell& cell : cells) report(cell);
    }
}

}  // namespace ringside::search
