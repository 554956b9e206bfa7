#include <fmt/core.h>

#include <algorithm>

#include "analysis/references.h"
#include "analysis/wording.h"
#include "cli/commands/commands.h"
#include "cli/commands/investigation.h"
#include "cli/output.h"

namespace ringside::cli {
namespace {

class CoverageCommand : public Investigation {
    void declare_own(Arguments& arguments) override {
        arguments.flag("--lines", by_line_, "Each instruction with the times it ran");
    }

    // The listing is made before the run, so that it learns from it.
    void prepare() override { session().listing_of(std::nullopt); }

    void conclude() override {
        const Journal::Events& events = session().journal().events();
        const int scene = events.empty() ? -1 : events.back().scene;
        const bool is_one_scene =
            scene >= 0 && std::ranges::all_of(events, [=](const ScriptEvent& event) {
                return event.scene == scene || event.scene < 0;
            });
        const Listing& listing = listing_for(session(), is_one_scene ? scene : -1);
        by_line_ ? print_lines(listing) : print_scripts(listing);
    }

    void print_scripts(const Listing& listing) const {
        for (const Script& script : listing.scripts()) {
            const Coverage coverage = coverage_of(listing, script, session().journal());
            const std::string address = profile().layout.text(script.start);
            if (!wants_json()) {
                print_line(fmt::format("{:>4} of {:<4} {:<9} {}", coverage.run, coverage.of,
                                       address, script.title));
                continue;
            }
            print_json(Json::object({{"tier", profile().tiers[script.tier].name},
                                     {"address", address},
                                     {"script", script.name},
                                     {"run", coverage.run},
                                     {"of", coverage.of}}));
        }
    }

    void print_lines(const Listing& listing) const {
        for (const auto& [position, line] : listing.lines()) {
            if (!is_traceable(line)) continue;
            const uint64_t runs = session().journal().runs_of(position);
            Json json = line_json(profile(), line);
            json.set("runs", runs);
            wants_json() ? print_json(json)
                         : print_line(fmt::format("{:>7}  {:<9} {}", runs,
                                                  profile().layout.text(position), line.text));
        }
    }

    bool by_line_ = false;
};

}  // namespace

CommandPointer coverage_command() { return std::make_unique<CoverageCommand>(); }

}  // namespace ringside::cli
