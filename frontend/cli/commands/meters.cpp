#include "analysis/meters.h"

#include <fmt/core.h>

#include "cli/commands/commands.h"
#include "cli/commands/investigation.h"
#include "cli/output.h"

namespace ringside::cli {
namespace {

class MetersCommand : public Investigation {
    void declare_own(Arguments& arguments) override {
        arguments
            .add(
                "--watch", watches_,
                "An expression, or `until EXPR`, in place of the profile's meters; may be repeated")
            .shown_as("EXPR");
    }

    void prepare() override {
        std::vector<Meter> meters = watches_.empty() ? meters_of(profile()) : std::vector<Meter>();
        for (const std::string& text : watches_) {
            meters.push_back(Meter::of({.expression = text}, session().names()));
        }
        if (meters.empty()) throw Error("the profile has no meters; give some with --watch");
        reader_.emplace(session(), std::move(meters));
    }

    void after_frame() override {
        const int64_t frame = shown_frame(session().frame());
        std::string text = fmt::format("{:>6}", frame);
        Json values = Json::object();
        for (size_t i = 0; i < reader_->meters().size(); i++) {
            const Meter& meter = reader_->meters()[i];
            const std::optional<int64_t> value = reader_->now(i);
            text += fmt::format("  {}: {}", meter.label, meter.text(value));
            values.set(meter.label, value);
        }
        wants_json() ? print_json(Json::object({{"frame", frame}, {"meters", values}}))
                     : print_line(text);
    }

    std::vector<std::string> watches_;
    std::optional<MeterReader> reader_;
};

}  // namespace

CommandPointer meters_command() { return std::make_unique<MetersCommand>(); }

}  // namespace ringside::cli
