#include "analysis/timeline.h"

#include <algorithm>

namespace ringside {
namespace {

void add_to_lanes(std::vector<Timeline::Lane>& lanes, const ScriptEvent& event) {
    Timeline::Lane& lane = *std::ranges::find_if(lanes, [&](const Timeline::Lane& candidate) {
        return candidate.tier == event.tier && candidate.instance == event.instance;
    });
    if (!lane.is_open || event.begins_script || event.scene != lane.blocks.back().scene) {
        if (lane.is_open) lane.blocks.back().end_frame = event.frame;
        lane.blocks.push_back({event});
    }
    lane.is_open = true;
    lane.blocks.back().end_frame = event.frame + 1;
    if (event.opcode && event.opcode->is_random()) lane.choices.push_back(event);
}

}  // namespace

void Timeline::restart() {
    lanes_.clear();
    const std::vector<Tier>& tiers = session_.profile()->tiers;
    for (size_t tier = 0; tier < tiers.size(); tier++) {
        if (tiers[tier].hooks.empty()) continue;
        for (size_t i = 0; i < tiers[tier].instance_count(); i++) lanes_.push_back({tier, i});
    }
    version_ = session_.history_version();
    read_until_ = 0;
}

const std::vector<Timeline::Lane>& Timeline::lanes() {
    if (lanes_.empty() || version_ != session_.history_version()) restart();
    const Journal& journal = session_.journal();
    auto event = journal.first_event_after(read_until_);
    for (uint64_t frame = journal.frame_at(read_until_); frame <= journal.last_frame(); frame++) {
        for (Lane& lane : lanes_) {
            if (!lane.is_open || lane.blocks.back().end_frame > frame) continue;
            lane.is_open = journal.was_running(lane.tier, frame);
            if (lane.is_open) lane.blocks.back().end_frame = frame + 1;
        }
        for (; event != journal.events().end() && event->frame <= frame; ++event) {
            add_to_lanes(lanes_, *event);
        }
    }
    read_until_ = session_.last_cycle();

    const uint64_t first = session_.first_frame();
    for (Lane& lane : lanes_) {
        while (lane.blocks.size() > 1 && lane.blocks[0].end_frame < first) lane.blocks.pop_front();
        while (!lane.choices.empty() && lane.choices[0].frame < first) lane.choices.pop_front();
    }
    return lanes_;
}

std::vector<Timeline::Lane> Timeline::forecast(uint64_t frames) {
    std::vector<Lane> future;
    for (const Lane& lane : lanes()) {
        Lane& next = future.emplace_back(Lane{lane.tier, lane.instance});
        next.is_open = lane.is_open;
        if (!lane.is_open) continue;
        next.blocks.push_back(lane.blocks.back());
        next.blocks.back().frame = lane.blocks.back().end_frame;
    }
    for (const ScriptEvent& event : session_.forecast(frames)) add_to_lanes(future, event);
    for (Lane& lane : future) {
        if (lane.is_open) lane.blocks.back().end_frame = session_.last_frame() + frames;
    }
    return future;
}

}  // namespace ringside
