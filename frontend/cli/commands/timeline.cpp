#include "analysis/timeline.h"

#include <fmt/core.h>

#include <map>

#include "analysis/wording.h"
#include "cli/commands/commands.h"
#include "cli/commands/investigation.h"
#include "cli/output.h"

namespace ringside::cli {
namespace {

class TimelineCommand : public Investigation {
    static constexpr uint64_t kLongestForecast = 216'000;

    struct Entry {
        Act act;
        std::string lane;
        std::string text;
        std::optional<uint64_t> frames;  // of a script; a choice has none
    };

    void declare_own(Arguments& arguments) override {
        arguments.add("--forecast", forecast_, "Instead, the N frames that would follow the run");
    }

    void prepare() override {
        if (forecast_ > kLongestForecast) {
            throw Error(fmt::format("--forecast: the limit is {} frames", kLongestForecast));
        }
    }

    void conclude() override {
        if (!forecast_) warn_if_forgetful();
        Timeline timeline(session());
        std::multimap<uint64_t, Entry> by_cycle;
        for (const auto& lane : forecast_ ? timeline.forecast(*forecast_) : timeline.lanes()) {
            const std::string& name = lane_name(profile(), lane);
            for (const Timeline::Block& block : lane.blocks) {
                by_cycle.emplace(block.cycle,
                                 Entry{act_of(session(), block), name, block_name(session(), block),
                                       block.end_frame - block.frame});
            }
            for (const ScriptEvent& choice : lane.choices) {
                by_cycle.emplace(
                    choice.cycle,
                    Entry{act_of(session(), choice), name, choice_text(session(), choice), {}});
            }
        }
        for (const auto& [cycle, entry] : by_cycle) print(entry);
    }

    void print(const Entry& entry) const {
        if (!wants_json()) {
            return print_line(
                fmt::format("{:>6}  {:<10} {:<9} {}{}", shown_frame(entry.act.frame), entry.lane,
                            profile().layout.text(*entry.act.line), entry.text,
                            entry.frames ? ", for " + frames_text(*entry.frames) : ""));
        }
        Json json = act_json(entry.act);
        if (forecast_) json.set("clock", Json());
        json.set("lane", entry.lane);
        json.set(entry.frames ? "script" : "choice", entry.text);
        if (entry.frames) json.set("frames", *entry.frames);
        print_json(json);
    }

    std::optional<uint64_t> forecast_;
};

}  // namespace

CommandPointer timeline_command() { return std::make_unique<TimelineCommand>(); }

}  // namespace ringside::cli
