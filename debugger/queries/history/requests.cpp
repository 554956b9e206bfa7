// `requests` and `why`: how scripts came to start, or not to.
#include "analysis/requests.h"

#include <fmt/core.h>

#include "analysis/why.h"
#include "analysis/wording.h"
#include "queries/run_query.h"

namespace ringside::queries {
namespace {

struct JudgedRequest : analysis::Request {
    std::string outcome;
};

Table<JudgedRequest> requests_table(const Run& run, Reply& reply) {
    const auto by = [&](const analysis::Request& it) {
        return analysis::requester_text(run.profile(), it);
    };
    const auto script = [&](const analysis::Request& it) {
        return analysis::script_text(analysis::listing_for(run.session(), it.made.scene),
                                     run.profile().bookkeeping.request_tier, it.id);
    };
    return reply.table(
        formats::Columns<JudgedRequest>()
            .include(run.act_columns(), &analysis::Request::made)
            .add("by", by)
            .add("id", &analysis::Request::id)
            .add("script", script)
            .add("state",
                 [](const analysis::Request& it) { return analysis::state_text(it.state); })
            .add("outcome", &JudgedRequest::outcome)
            .nest("ended", run.act_columns(), &analysis::Request::ended),
        [&run, by, script](const JudgedRequest& it) {
            return fmt::format("{}  {:<8}  {} from {}: {}", run.when_text(it.made),
                               analysis::state_text(it.state), script(it), by(it), it.outcome);
        });
}

class RequestsQuery : public RunQuery {
    void declare_own(Parameters& parameters) override {
        parameters.flag("--dropped", only_dropped_, "Only the requests that were dropped");
    }

    void explain(Run& run, Reply& reply) override {
        if (run.profile().bookkeeping.request_kinds.empty()) {
            throw Error("the profile has no [requests] to say how this game asks for scripts");
        }
        run.finish();
        run.warn_if_forgetful();
        const auto table = requests_table(run, reply);
        const std::vector<analysis::Request> requests =
            analysis::requests_until(run.ledger(), run.session().cycle());
        for (size_t i = 0; i < requests.size(); i++) {
            if (only_dropped_ && requests[i].state != analysis::Request::State::Dropped) continue;
            table.add({requests[i], analysis::outcome_text(run.ledger(), requests, i)});
        }
    }

    bool only_dropped_ = false;
};

Table<analysis::Reason> reasons_table(const Run& run, Reply& reply) {
    const auto line_text = [&](const analysis::Reason& reason) {
        const scripts::Line* line = analysis::line_of(run.session(), reason.act);
        return line ? std::optional(line->text) : std::nullopt;
    };
    return reply.table(formats::Columns<analysis::Reason>()
                           .include(run.act_columns(), &analysis::Reason::act)
                           .add("reason", &analysis::Reason::text)
                           .add("text", line_text),
                       [&run, line_text](const analysis::Reason& reason) {
                           const std::optional<std::string> line = line_text(reason);
                           return fmt::format("{}  {}{}", run.when_text(reason.act), reason.text,
                                              line ? ": " + *line : "");
                       });
}

class WhyQuery : public RunQuery {
    void declare_own(Parameters& parameters) override {
        parameters.add("--tier", tier_, "Start from this tier").shown_as("TIER");
    }

    void explain(Run& run, Reply& reply) override {
        const size_t index =
            tier_.empty() ? analysis::most_explained_tier(run.session().listing_of(std::nullopt))
                          : run.profile().tier_index(tier_);
        const scripts::Tier& tier = run.profile().tiers[index];
        run.finish();
        const auto table = reasons_table(run, reply);
        bool has_run = false;
        for (size_t instance = 0; instance < tier.instance_count(); instance++) {
            const std::vector<analysis::Reason> reasons =
                analysis::why_running(run.ledger(), index, instance);
            table.add_all(reasons);
            has_run |= !reasons.empty();
        }
        if (!has_run) reply.say("no " + tier.name + " script has run");
    }

    std::string tier_;
};

}  // namespace

QueryPointer requests_query() { return std::make_unique<RequestsQuery>(); }
QueryPointer why_query() { return std::make_unique<WhyQuery>(); }

}  // namespace ringside::queries
