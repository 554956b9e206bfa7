#include "analysis/meters.h"

#include <fmt/core.h>

#include "queries/run_query.h"

namespace ringside::queries {
namespace {

struct MeterReadings {
    int64_t frame = 0;
    std::vector<std::optional<int64_t>> values{};
};

Table<MeterReadings> meters_table(const std::vector<analysis::Meter>& meters, Reply& reply) {
    formats::Columns<MeterReadings> values;
    for (size_t i = 0; i < meters.size(); i++) {
        values.add(meters[i].label, [i](const MeterReadings& it) { return it.values[i]; });
    }
    const auto wording = [&](const MeterReadings& it) {
        std::string text = fmt::format("{:>6}", it.frame);
        for (size_t i = 0; i < meters.size(); i++) {
            text += fmt::format("  {}: {}", meters[i].label, meters[i].text(it.values[i]));
        }
        return text;
    };
    return reply.table(formats::Columns<MeterReadings>()
                           .add("frame", &MeterReadings::frame)
                           .nest("meters", values, [](const MeterReadings& it) { return &it; }),
                       wording);
}

class MetersQuery : public RunQuery {
    void declare_own(Parameters& parameters) override {
        parameters
            .add(
                "--watch", watches_,
                "An expression, or `until EXPR`, in place of the profile's meters; may be repeated")
            .shown_as("EXPR");
    }

    void explain(Run& run, Reply& reply) override {
        std::vector<analysis::Meter> meters =
            watches_.empty() ? analysis::meters_of(run.profile()) : std::vector<analysis::Meter>();
        for (const std::string& text : watches_) {
            meters.push_back(analysis::Meter::of({.expression = text}, run.session().names()));
        }
        if (meters.empty()) throw Error("the profile has no meters; give some with --watch");
        analysis::MeterReader reader(run.session(), meters);
        const auto table = meters_table(meters, reply);
        const auto read_meters = [&] {
            MeterReadings readings{run.shown_frame(run.session().frame())};
            for (size_t i = 0; i < meters.size(); i++) readings.values.push_back(reader.now(i));
            table.add(readings);
        };
        if (run.is_only_the_present()) read_meters();
        while (run.next_frame()) read_meters();
    }

    std::vector<std::string> watches_;
};

}  // namespace

QueryPointer meters_query() { return std::make_unique<MetersQuery>(); }

}  // namespace ringside::queries
