#include "cli/script_trace.h"

#include <fmt/core.h>

#include <algorithm>

#include "cli/output.h"
#include "cli/script_json.h"
#include "scripts/listing/listing.h"
#include "scripts/trace/tracer.h"

namespace ringside::cli {
namespace {

// Of "tier" or "tier.instance".
size_t longest_thread_name(const Profile& profile) {
    size_t longest = 10;
    for (const Tier& tier : profile.tiers) {
        longest = std::max(longest, tier.name.size());
        for (const std::string& instance : tier.instances) {
            longest = std::max(longest, tier.name.size() + 1 + instance.size());
        }
    }
    return longest;
}

void print_fetch(const Launch& launched, const Fetch& fetch, const Line& line, bool as_json) {
    const Profile& profile = *launched.game.profile;
    const Tier& tier = profile.tiers[fetch.tier];
    const std::string instance = tier.instances.empty() ? "" : tier.instances[fetch.instance];
    const std::string outcome = line.outcome(fetch.pick);
    if (!as_json) {
        return print_line(fmt::format("{:>6}  {:<{}} {:>8}  {:<39} ; {}{}{}", launched.frame(),
                                      instance.empty() ? tier.name : tier.name + "." + instance,
                                      longest_thread_name(profile),
                                      profile.layout.text(line.position), line.text, line.reading,
                                      outcome.empty() ? "" : " => ", outcome));
    }
    Json json = Json::object(
        {{"frame", launched.frame()},
         {"scene", fetch.scene < 0 ? Json() : Json(profile.scenes[fetch.scene].name)}});
    add_line_keys(json, profile, line);
    if (!instance.empty()) json.set("instance", instance);
    if (!outcome.empty()) json.set("outcome", outcome);
    print_json(json);
}

}  // namespace

void print_script_trace(Launch& launched, const TraceOptions& options) {
    const ProfilePointer& profile = launched.game.required_profile();
    std::vector<bool> is_shown(profile->tiers.size(), options.tiers.empty());
    for (const std::string& name : options.tiers) is_shown[profile->tier_index(name)] = true;

    Listing listing(profile, launched.game.rom, launched.scene);
    Tracer tracer(profile);
    tracer.on_fetch = [&](const Console& console, const Fetch& fetch, const Instruction& seen) {
        if (!is_shown[fetch.tier]) return;
        listing.add_seen(seen, console);
        print_fetch(launched, fetch, listing.line_for(seen), options.json);
    };
    for (uint64_t i = 0; i < options.frames; ++i) launched.run_frame({.observer = &tracer});
}

}  // namespace ringside::cli
