#include "analysis/meters.h"

#include <algorithm>
#include <utility>

#include "text/text.h"

namespace ringside {

Meter Meter::of(const Watch& watch, const Names& names) {
    constexpr std::string_view kUntil = "until ";
    std::string_view text = trim(watch.expression);
    Meter meter;
    meter.label = watch.label.empty() ? text : watch.label;
    meter.counts_down = equal_ignoring_case(text.substr(0, kUntil.size()), kUntil);
    if (meter.counts_down) text.remove_prefix(kUntil.size());
    meter.value = Expression(text, names);
    if (!trim(watch.maximum).empty()) meter.maximum = Expression(watch.maximum, names);
    return meter;
}

std::string Meter::text(std::optional<int64_t> reading) const {
    if (!reading) return "-";
    return type ? type->text(*reading) : std::to_string(*reading);
}

std::vector<Meter> meters_of(const Profile& profile) {
    std::vector<Meter> meters;
    for (const Countdown& countdown : profile.bookkeeping.countdowns) {
        meters.push_back(
            {{countdown.label, "", countdown.until, Expression::constant(Meter::kHorizon), nullptr},
             true});
    }
    for (const Reading& reading : profile.meters) meters.push_back({reading});
    return meters;
}

MeterReader::MeterReader(const Session& session, std::vector<Meter> meters)
    : session_(session), meters_(std::move(meters)) {}

void MeterReader::Samples::restart(Playhead from) {
    first = from.console.frame();
    rows.clear();
    next = std::move(from);
}

// Leaves rows for the frames from `first` to at least `last`. The samples must reach `first`.
void MeterReader::sample(Samples& samples, uint64_t first, uint64_t last) const {
    while (samples.end() <= last) {
        if (!samples.rows.empty()) session_.advance(*samples.next);
        std::vector<int64_t>& row = samples.rows.emplace_back();
        for (const Meter& meter : meters_)
            row.push_back(meter.value.evaluate(samples.next->console));
    }
    for (; samples.first < first; samples.first++) samples.rows.pop_front();
}

void MeterReader::look_ahead() {
    const uint64_t frame = session_.frame();
    const bool holds = future_version_ == session_.future_version() && frame >= future_.first &&
                       frame < future_.end();
    if (!holds) future_.restart(session_.playhead_at(session_.cycle()));
    future_version_ = session_.future_version();
    sample(future_, frame, frame + Meter::kHorizon);
}

std::optional<int64_t> MeterReader::frames_until(size_t meter) {
    look_ahead();
    for (int64_t frames = 0; frames <= Meter::kHorizon; frames++) {
        if (future_.rows[frames][meter] != 0) return frames;
    }
    return std::nullopt;
}

std::optional<int64_t> MeterReader::now(size_t meter) {
    if (meters_[meter].counts_down) return frames_until(meter);
    return meters_[meter].value.evaluate(session_.console());
}

std::vector<float> MeterReader::plot(size_t meter) {
    const uint64_t last = session_.frame();
    const uint64_t first = std::max(session_.first_frame(), last - std::min(last, kPlotFrames - 1));
    if (past_version_ != session_.history_version() || first < past_.first ||
        first >= past_.end()) {
        past_.restart(session_.playhead_at(session_.journal().start_of(first)));
    }
    past_version_ = session_.history_version();
    // Rows before `first` are kept for a while, so that stepping back costs nothing.
    sample(past_, first - std::min(first, kPlotFrames), last);

    std::vector<float> values(last - first + 1);
    int64_t remaining = meters_[meter].counts_down ? now(meter).value_or(Meter::kHorizon) : 0;
    for (size_t i = values.size(); i-- > 0;) {
        const int64_t value = past_.rows[first + i - past_.first][meter];
        if (value != 0) remaining = 0;
        values[i] = meters_[meter].counts_down ? std::min(remaining++, Meter::kHorizon) : value;
    }
    return values;
}

}  // namespace ringside
