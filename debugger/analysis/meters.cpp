#include "analysis/meters.h"

#include <algorithm>
#include <utility>

#include "text/text.h"

namespace ringside::analysis {

Meter Meter::of(const session::Watch& watch, const Names& names) {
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

std::vector<Meter> meters_of(const scripts::Profile& profile) {
    std::vector<Meter> meters;
    for (const scripts::Countdown& countdown : profile.bookkeeping.countdowns) {
        meters.push_back(
            {{countdown.label, "", countdown.until, Expression::constant(Meter::kHorizon), nullptr},
             true});
    }
    for (const scripts::Reading& reading : profile.meters) meters.push_back({reading});
    return meters;
}

MeterReader::MeterReader(const session::Session& session, std::vector<Meter> meters)
    : session_(session), meters_(std::move(meters)), due_(meters_.size()) {}

void MeterReader::Samples::restart(history::Playhead from) {
    first = from.console.frame();
    rows.clear();
    next = std::move(from);
}

// Leaves rows for the frames from `first` to at least `last`. The samples must reach `first`.
void MeterReader::sample(Samples& samples, uint64_t first, uint64_t last) const {
    while (samples.end() <= last) {
        if (!samples.rows.empty()) session_.history().advance(*samples.next);
        std::vector<int64_t>& row = samples.rows.emplace_back();
        const Console& console = samples.next->console;
        for (const Meter& meter : meters_) row.push_back(meter.value.evaluate(console));
    }
    for (; samples.first < first; samples.first++) samples.rows.pop_front();
}

void MeterReader::look_ahead() {
    const uint64_t frame = session_.frame();
    const bool holds = future_version_ == session_.input().version() && frame >= future_.first &&
                       frame < future_.end();
    if (!holds) future_.restart(session_.history().playhead_at(session_.cycle()));
    future_version_ = session_.input().version();
    uint64_t last = frame + Meter::kHorizon;
    if (session_.runner().is_running()) {
        // The whole horizon at each press of a button would make the game stutter.
        constexpr uint64_t kFramesPerLook = 6;
        if (std::exchange(looked_ahead_in_, frame) == frame && holds) return;
        last = std::min(last, future_.end() + kFramesPerLook);
    }
    sample(future_, frame, last);
}

std::optional<int64_t> MeterReader::frames_until(size_t meter) {
    look_ahead();
    const auto found =
        std::ranges::find_if(future_.rows, [=](const auto& row) { return row[meter] != 0; });
    std::optional<uint64_t>& due = due_[meter];
    if (found != future_.rows.end()) {
        due = future_.first + (found - future_.rows.begin());
    } else if (due < future_.end() || due > future_.first + Meter::kHorizon) {
        due.reset();
    }
    return due ? std::optional<int64_t>(*due - session_.frame()) : std::nullopt;
}

std::optional<int64_t> MeterReader::now(size_t meter) {
    if (meters_[meter].counts_down) return frames_until(meter);
    return meters_[meter].value.evaluate(session_.console());
}

// It reaches further than it must, so that stepping back seldom costs a replay.
void MeterReader::look_back(uint64_t first, uint64_t last) {
    constexpr uint64_t kSpareFrames = 64;
    if (past_version_ != session_.history().version() || first < past_.first ||
        first >= past_.end()) {
        const uint64_t start = first - std::min(first, kSpareFrames);
        past_.restart(session_.history().playhead_at(session_.history().journal().start_of(start)));
    }
    past_version_ = session_.history().version();
    sample(past_, first - std::min(first, kPlotFrames), last);
}

std::vector<int64_t> MeterReader::plot(size_t meter) {
    const uint64_t last = session_.frame();
    const uint64_t first =
        std::max(session_.history().first_frame(), last - std::min(last, kPlotFrames - 1));
    // The present is not sampled, because it may yet be edited.
    if (first < last) look_back(first, last - 1);

    std::vector<int64_t> values(last - first + 1);
    values.back() = now(meter).value_or(Meter::kHorizon);
    for (size_t i = values.size() - 1; i-- > 0;) {
        values[i] = past_.rows[first + i - past_.first][meter];
        if (meters_[meter].counts_down) {
            values[i] = values[i] != 0 ? 0 : std::min(values[i + 1] + 1, Meter::kHorizon);
        }
    }
    return values;
}

}  // namespace ringside::analysis
