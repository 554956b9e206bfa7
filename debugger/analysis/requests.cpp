#include "analysis/requests.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <utility>

#include "analysis/wording.h"

namespace ringside::analysis {
namespace {

// An engine clears a request and starts its script in one routine, in either order.
constexpr uint64_t kSameRoutineCycles = 500;

std::optional<Start> start_around(const Ledger& ledger, uint64_t cycle) {
    const Log<Start>& starts = ledger.starts();
    const auto first = starts.first_after(cycle - std::min(cycle, kSameRoutineCycles));
    const auto last = starts.first_after(cycle + kSameRoutineCycles);
    const auto found = std::find_if(first, last, [&](const Start& start) {
        return start.started_tier == ledger.profile().bookkeeping.request_tier;
    });
    return found == last ? std::nullopt : std::optional(*found);
}

// Points each request that a start dropped at the request that the same start honoured.
void find_rivals(std::vector<Request>& requests) {
    std::map<uint64_t, size_t> honoured_by_start;
    for (size_t i = 0; i < requests.size(); i++) {
        if (requests[i].state != Request::State::Honoured) continue;
        honoured_by_start[requests[i].start->cycle] = i;
    }
    for (Request& request : requests) {
        if (request.state != Request::State::Dropped || !request.start) continue;
        const auto rival = honoured_by_start.find(request.start->cycle);
        if (rival != honoured_by_start.end()) request.rival = rival->second;
    }
}

std::string act_text(const Ledger& ledger, const Act& act) {
    const scripts::Line* line = line_of(ledger.session(), act);
    if (!line) return actor_text(ledger.profile(), act);
    return fmt::format("{} at {}", line->op(), ledger.profile().layout.text(line->position));
}

}  // namespace

std::vector<Request> requests_until(const Ledger& ledger, uint64_t cycle) {
    std::vector<Request> requests;
    std::vector<std::optional<size_t>> pending(ledger.profile().bookkeeping.request_kinds.size());
    for (const RequestChange& change : ledger.request_changes()) {
        if (change.cycle > cycle) break;
        if (const std::optional<size_t> index = std::exchange(pending[change.kind], {})) {
            Request& request = requests[*index];
            request.ended = static_cast<const Act&>(change);
            if (change.id) {
                request.rival = requests.size();
            } else {
                request.start = start_around(ledger, change.cycle);
            }
            const bool honoured = request.start && request.start->id == request.id;
            request.state = honoured ? Request::State::Honoured : Request::State::Dropped;
        }
        if (!change.id) continue;
        pending[change.kind] = requests.size();
        requests.push_back({change.kind, *change.id, static_cast<const Act&>(change)});
    }
    find_rivals(requests);
    return requests;
}

std::string_view state_text(Request::State state) {
    constexpr std::string_view kNames[] = {"pending", "honoured", "dropped"};
    return kNames[static_cast<size_t>(state)];
}

std::string requester_text(const scripts::Profile& profile, const Request& request) {
    const std::string& kind = profile.bookkeeping.request_kinds[request.kind].name;
    if (!request.made.line) return kind;
    // The engine may raise an event while it handles some other tier's instruction.
    const std::string actor = actor_text(profile, request.made);
    return has_words(kind, profile.tiers[request.made.tier].name)
               ? actor
               : fmt::format("{} (in {})", kind, actor);
}

std::string outcome_text(const Ledger& ledger, const std::vector<Request>& requests, size_t index) {
    const Request& request = requests[index];
    const scripts::Profile& profile = ledger.profile();
    if (request.state == Request::State::Pending) {
        const uint64_t now = std::max<uint64_t>(ledger.session().frame(), request.made.frame);
        return "has waited " + frames_text(now - request.made.frame);
    }
    if (request.state == Request::State::Honoured) {
        const uint64_t waited = request.ended->frame - request.made.frame;
        return waited == 0 ? "started at once" : "started after " + frames_text(waited);
    }
    const std::string rival =
        request.rival ? requester_text(profile, requests[*request.rival]) : "";
    if (!request.start) {
        return request.rival ? "replaced by the next request, from " + rival
                             : "cleared by " + act_text(ledger, *request.ended);
    }
    const Start& start = *request.start;
    const std::string script =
        script_text(listing_for(ledger.session(), start.scene), start.started_tier, start.id);
    return request.rival
               ? fmt::format("lost to {}, asked for by {}", script, rival)
               : fmt::format("lost to {}, started by {}", script, act_text(ledger, start));
}

}  // namespace ringside::analysis
