#include "combat/exchange.h"

#include <algorithm>

namespace ringside::combat {

Exchange Exchange::between(const scripts::Combat& combat, const Console& before,
                           const Console& after) {
    const auto loss = [&](const Expression& health) {
        return std::max<int64_t>(0, health.evaluate(before) - health.evaluate(after));
    };
    return {loss(combat.player_health), loss(combat.opponent_health),
            combat.knockdown.evaluate(after) != 0 && combat.knockdown.evaluate(before) == 0};
}

}  // namespace ringside::combat
