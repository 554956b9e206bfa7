#include "analysis/timeline.h"

#include <fmt/core.h>

#include <map>

#include "analysis/wording.h"
#include "queries/run_query.h"

namespace ringside::queries {
namespace {

// A script with its frames, or else a choice.
struct TimelineEntry : analysis::Act {
    std::string lane;
    std::optional<std::string> script{};
    std::optional<uint64_t> frames{};
    std::optional<std::string> choice{};
};

Table<TimelineEntry> timeline_table(const Run& run, bool is_forecast, Reply& reply) {
    formats::Columns<analysis::Act> act = run.act_columns();
    if (is_forecast) act.add_constant("clock", std::optional<std::string>());
    return reply.table(
        formats::Columns<TimelineEntry>()
            .include(act)
            .add("lane", &TimelineEntry::lane)
            .add_if_any("script", &TimelineEntry::script)
            .add_if_any("frames", &TimelineEntry::frames)
            .add_if_any("choice", &TimelineEntry::choice),
        [&](const TimelineEntry& it) {
            return fmt::format(
                "{:>6}  {:<10} {:<9} {}", run.shown_frame(it.frame), it.lane,
                run.profile().layout.text(*it.line),
                it.choice ? *it.choice : *it.script + ", for " + analysis::frames_text(*it.frames));
        });
}

class TimelineQuery : public RunQuery {
    static constexpr uint64_t kLongestForecast = 216'000;

    void declare_own(Parameters& parameters) override {
        parameters.add("--forecast", forecast_, "Instead, the N frames that would follow the run");
    }

    void explain(Run& run, Reply& reply) override {
        if (forecast_ > kLongestForecast) {
            throw Error(fmt::format("--forecast: the limit is {} frames", kLongestForecast));
        }
        run.finish();
        if (!forecast_) run.warn_if_forgetful();
        const session::Session& session = run.session();
        analysis::Timeline timeline(session);
        std::multimap<uint64_t, TimelineEntry> by_cycle;
        for (const auto& lane : forecast_ ? timeline.forecast(*forecast_) : timeline.lanes()) {
            const std::string& name = analysis::lane_name(run.profile(), lane);
            for (const analysis::Timeline::Block& block : lane.blocks) {
                by_cycle.insert(
                    {block.cycle,
                     {analysis::act_of(session, block), name, analysis::block_name(session, block),
                      block.end_frame - block.frame}});
            }
            for (const session::ScriptEvent& choice : lane.choices) {
                by_cycle.insert({choice.cycle,
                                 {analysis::act_of(session, choice),
                                  name,
                                  {},
                                  {},
                                  analysis::choice_text(session, choice)}});
            }
        }
        const auto table = timeline_table(run, forecast_.has_value(), reply);
        for (const auto& [cycle, entry] : by_cycle) table.add(entry);
    }

    std::optional<uint64_t> forecast_;
};

}  // namespace

QueryPointer timeline_query() { return std::make_unique<TimelineQuery>(); }

}  // namespace ringside::queries
