#include "search/event_odds.h"

#include <atomic>

#include "search/luck.h"

namespace ringside::search {

EventOdds find_event_odds(const Future& future, const scripts::Profile& profile,
                          const Expression& event, uint64_t horizon, Search& search) {
    std::atomic<uint32_t> happens = 0;
    std::atomic<uint32_t> fails = 0;
    for_each_luck(future, luck_source(profile), search, [&](size_t /*value*/, Future fork) {
        bool has_held = false;
        for (uint64_t frames = 0; frames < horizon && !has_held; ++frames) {
            search.throw_if_cancelled();
            fork.step();
            has_held = event.evaluate(fork.console) != 0;
        }
        ++(has_held ? happens : fails);
    });
    return {happens, fails};
}

}  // namespace ringside::search
