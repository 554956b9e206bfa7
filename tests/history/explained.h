// The analyses' answers as lines of text, for tests to match.
#pragma once

#include <fmt/core.h>

#include <string>
#include <vector>

#include "analysis/patches.h"
#include "analysis/requests.h"
#include "analysis/why.h"
#include "analysis/wording.h"
#include "history/recorded.h"

namespace ringside::test {

// "0:20 0:808C $0300=$F0"
inline std::vector<std::string> patch_lines(const Recorded& game, std::string_view filter) {
    std::vector<std::string> lines;
    for (const analysis::Write& write : game.ledger.patches()) {
        if (!analysis::write_matches(game.ledger, write, filter)) continue;
        lines.push_back(fmt::format("{} {} ${:04X}=${:02X}",
                                    analysis::clock_text(game.profile, write.clock),
                                    game.address(*write.line), write.target, write.new_value));
    }
    return lines;
}

// "match 0:8087 honoured: started at once"
inline std::vector<std::string> request_lines(const Recorded& game) {
    const std::vector<analysis::Request> requests =
        analysis::requests_until(game.ledger, game.session.cycle());
    std::vector<std::string> lines;
    for (size_t i = 0; i < requests.size(); i++) {
        lines.push_back(fmt::format("{} {}: {}",
                                    analysis::requester_text(game.profile, requests[i]),
                                    analysis::state_text(requests[i].state),
                                    analysis::outcome_text(game.ledger, requests, i)));
    }
    return lines;
}

inline std::vector<std::string> why_lines(const Recorded& game) {
    std::vector<std::string> lines;
    for (const analysis::Reason& reason : analysis::why_running(
             game.ledger, analysis::most_explained_tier(game.session.listing()))) {
        lines.push_back(reason.text);
    }
    return lines;
}

}  // namespace ringside::test
