// `requests` and `why`: how scripts came to start, or not to.
#include "analysis/requests.h"

#include <fmt/core.h>

#include "analysis/why.h"
#include "analysis/wording.h"
#include "cli/commands/commands.h"
#include "cli/commands/investigation.h"
#include "cli/output.h"

namespace ringside::cli {
namespace {

class RequestsCommand : public Investigation {
    void declare_own(Arguments& arguments) override {
        arguments.flag("--dropped", only_dropped_, "Only the requests that were dropped");
    }

    void prepare() override {
        if (profile().bookkeeping.request_kinds.empty()) {
            throw Error("the profile has no [requests] to say how this game asks for scripts");
        }
    }

    void conclude() override {
        warn_if_forgetful();
        const std::vector<Request> requests = requests_until(ledger(), session().cycle());
        for (size_t i = 0; i < requests.size(); i++) {
            if (only_dropped_ && requests[i].state != Request::State::Dropped) continue;
            print(requests[i], outcome_text(ledger(), requests, i));
        }
    }

    void print(const Request& request, const std::string& outcome) const {
        const std::string by = requester_text(profile(), request);
        const std::string script = script_text(listing_for(session(), request.made.scene),
                                               profile().bookkeeping.request_tier, request.id);
        if (!wants_json()) {
            return print_line(fmt::format("{}  {:<8}  {} from {}: {}", when_text(request.made),
                                          state_text(request.state), script, by, outcome));
        }
        Json json = act_json(request.made);
        json.set("by", by);
        json.set("id", request.id);
        json.set("script", script);
        json.set("state", state_text(request.state));
        json.set("outcome", outcome);
        json.set("ended", request.ended ? act_json(*request.ended) : Json());
        print_json(json);
    }

    bool only_dropped_ = false;
};

class WhyCommand : public Investigation {
    void declare_own(Arguments& arguments) override {
        arguments.add("--tier", tier_name_, "Start from this tier").shown_as("TIER");
    }

    void prepare() override {
        tier_ = tier_name_.empty() ? most_explained_tier(session().listing_of(std::nullopt))
                                   : profile().tier_index(tier_name_);
    }

    void conclude() override {
        size_t printed = 0;
        for (size_t instance = 0; instance < profile().tiers[tier_].instance_count(); instance++) {
            for (const Reason& reason : why_running(ledger(), tier_, instance)) {
                print(reason);
                printed++;
            }
        }
        if (printed == 0) print_message("no " + profile().tiers[tier_].name + " script has run");
    }

    void print(const Reason& reason) const {
        const Line* line = line_of(session(), reason.act);
        if (!wants_json()) {
            return print_line(fmt::format("{}  {}{}", when_text(reason.act), reason.text,
                                          line ? ": " + line->text : ""));
        }
        Json json = act_json(reason.act);
        json.set("reason", reason.text);
        json.set("text", line ? Json(line->text) : Json());
        print_json(json);
    }

    std::string tier_name_;
    size_t tier_ = 0;
};

}  // namespace

CommandPointer requests_command() { return std::make_unique<RequestsCommand>(); }
CommandPointer why_command() { return std::make_unique<WhyCommand>(); }

}  // namespace ringside::cli
