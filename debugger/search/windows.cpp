#include "search/windows.h"

#include <algorithm>

namespace ringside {

Exchange Exchange::between(const Combat& combat, const Console& before, const Console& after) {
    const auto loss = [&](const Expression& health) {
        return std::max<int64_t>(0, health.evaluate(before) - health.evaluate(after));
    };
    return {loss(combat.player_health), loss(combat.opponent_health),
            combat.knockdown.evaluate(after) != 0 && combat.knockdown.evaluate(before) == 0};
}

void find_windows(Future future, const WindowsQuery& query, Search& search,
                  const std::function<void(const WindowCell&)>& report) {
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
        std::vector<WindowCell> cells(trials.size());
        const auto finish = [&](size_t trial, const Console& after) {
            WindowCell& cell = cells[trial];
            cell.press = trials[trial].press;
            if (query.combat) cell.exchange = Exchange::between(*query.combat, before, after);
            cell.is_success = query.success ? query.success.evaluate(after) != 0
                                            : cell.exchange.damage_taken == 0;
        };
        sweep(future, trials, {finish}, search);
        for (const WindowCell& cell : cells) report(cell);
    }
}

}  // namespace ringside
