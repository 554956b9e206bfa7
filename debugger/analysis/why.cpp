#include "analysis/why.h"

#include <fmt/core.h>

#include <algorithm>
#include <iterator>
#include <map>
#include <set>

#include "analysis/references.h"
#include "analysis/requests.h"
#include "analysis/wording.h"

namespace ringside::analysis {
namespace {

class Chain {
public:
    explicit Chain(const Ledger& ledger)
        : ledger_(ledger), session_(ledger.session()), profile_(ledger.profile()) {}

    std::vector<Reason> from(const scripts::Fetch& fetch) {
        const Act running = act_of(session_, fetch);
        const scripts::Script* script =
            listing_for(session_, fetch.scene).script_of(fetch.position, fetch.base);
        reasons_.push_back({Reason::Kind::Running, running,
                            fmt::format("{} is running{}", actor_text(profile_, running),
                                        script ? ", in " + script->title : "")});
        explain(fetch.tier, fetch.instance, fetch.cycle);
        return std::move(reasons_);
    }

private:
    // Scripts that start one another could lead back for ever.
    static constexpr int kLinksInOneTier = 3;

    const Start* last_start(size_t tier, size_t instance, uint64_t cycle) const {
        return ledger_.starts().find_last(cycle, [&](const Start& start) {
            return start.started_tier == tier && start.instance == instance;
        });
    }

    void explain(size_t tier, size_t instance, uint64_t cycle) {
        if (profile_.tiers[tier].starts.empty() || ++links_[tier] > kLinksInOneTier) return;
        const Start* start = last_start(tier, instance, cycle);
        if (!start) return;
        const std::string script =
            script_text(listing_for(session_, start->scene), tier, start->id);
        const Reason cause = cause_of(*start, script);
        reasons_.push_back(cause);
        if (const Write* write = slot_write(*start)) {
            reasons_.push_back(
                {Reason::Kind::Installed, *write,
                 fmt::format("{} was filled by {}", profile_.address_text(slot_of(*start)),
                             actor_text(profile_, *write))});
        } else if (cause.act.line) {
            explain(cause.act.tier, cause.act.tier == tier ? instance : 0,
                    std::min(cause.act.cycle, start->cycle - 1));
        }
    }

    Reason cause_of(const Start& start, const std::string& script) const {
        const auto started_by = [&](const Act& act) {
            return Reason{Reason::Kind::Started, act,
                          fmt::format("{} was started by {}", script, actor_text(profile_, act))};
        };
        if (const std::optional<Request> request = request_for(start)) {
            return {
                Reason::Kind::Requested, request->made,
                fmt::format("{} was asked for by {}", script, requester_text(profile_, *request))};
        }
        if (start.line) return started_by(start);
        if (const session::ScriptEvent* event = line_that_started(start)) {
            return started_by(act_of(session_, *event));
        }
        return {Reason::Kind::Engine, start, script + " was started by the engine"};
    }

    std::optional<Request> request_for(const Start& start) const {
        if (start.started_tier != profile_.bookkeeping.request_tier) return std::nullopt;
        for (const Request& request : requests_until(ledger_, session_.history().last_cycle())) {
            if (request.state == Request::State::Honoured && request.start->cycle == start.cycle) {
                return request;
            }
        }
        return std::nullopt;
    }

    // The last instruction since the tier's start before this one that starts this very script.
    const session::ScriptEvent* line_that_started(const Start& start) const {
        const scripts::Listing& listing = listing_for(session_, start.scene);
        const scripts::Script* script = listing.script_with_id(start.started_tier, start.id);
        if (!script) return nullptr;
        const Start* before = last_start(start.started_tier, start.instance, start.cycle - 1);
        const session::Journal& journal = session_.history().journal();
        const auto newest = std::make_reverse_iterator(journal.first_event_after(start.cycle));
        const auto oldest =
            std::make_reverse_iterator(journal.first_event_after(before ? before->cycle : 0));
        const auto found = std::find_if(newest, oldest, [&](const session::ScriptEvent& event) {
            const scripts::Line* line = listing.find(event.position);
            return line && std::ranges::any_of(line->edges, [&](const scripts::Edge& edge) {
                       return starts_script(*line, edge) && edge.to == script->start;
                   });
        });
        return found == oldest ? nullptr : &*found;
    }

    uint16_t slot_of(const Start& start) const {
        const int64_t id[] = {start.id};
        return profile_.bookkeeping.slot_address.evaluate({&session_.console(), nullptr, id});
    }

    const Write* slot_write(const Start& start) const {
        const scripts::Bookkeeping& rules = profile_.bookkeeping;
        if (!rules.slot_address || start.started_tier != rules.request_tier) return nullptr;
        const Write* low = ledger_.last_write(slot_of(start), start.cycle);
        const Write* high = ledger_.last_write(slot_of(start) + 1, start.cycle);
        return !low || (high && high->cycle > low->cycle) ? high : low;
    }

    const Ledger& ledger_;
    const session::Session& session_;
    const scripts::Profile& profile_;
    std::vector<Reason> reasons_;
    std::map<size_t, int> links_;  // by tier
};

}  // namespace

std::vector<Reason> why_running(const Ledger& ledger, size_t tier, size_t instance) {
    const std::optional<scripts::Fetch>& last =
        ledger.session().trace().thread(tier, instance).last;
    return last ? Chain(ledger).from(*last) : std::vector<Reason>();
}

size_t most_explained_tier(const scripts::Listing& listing) {
    std::set<std::pair<size_t, size_t>> links;  // from a tier to a later one that it starts
    for (const auto& [position, line] : listing.lines()) {
        for (const scripts::Edge& edge : line.edges) {
            if (!line.is_data && edge.tier > line.tier) links.emplace(line.tier, edge.tier);
        }
    }
    std::vector<int> depths(listing.profile().tiers.size());
    for (const auto& [from, to] : links) depths[to] = std::max(depths[to], depths[from] + 1);
    return std::ranges::max_element(depths) - depths.begin();
}

}  // namespace ringside::analysis
