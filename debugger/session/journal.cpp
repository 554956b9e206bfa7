#include "session/journal.h"

#include <algorithm>
#include <utility>

namespace ringside::session {
namespace {

constexpr size_t kTierBits = 32;

}  // namespace

Journal::Journal(const Console& first, scripts::ProfilePointer profile)
    : profile_(std::move(profile)), first_frame_(first.frame()) {
    add_frame(first);
}

const Journal::Frame& Journal::frame_record(uint64_t frame) const {
    return frames_[std::clamp(frame, first_frame_, last_frame()) - first_frame_];
}

uint64_t Journal::start_of(uint64_t frame) const { return frame_record(frame).start; }

int64_t Journal::clock_at(uint64_t frame) const { return frame_record(frame).clock; }

bool Journal::was_running(size_t tier, uint64_t frame) const {
    return tier >= kTierBits || (frame_record(frame).resting_tiers >> tier & 1) == 0;
}

uint64_t Journal::frame_at(uint64_t cycle) const {
    const auto begun =
        std::ranges::upper_bound(frames_, cycle, {}, &Frame::start) - frames_.begin();
    return first_frame_ + std::max<uint64_t>(begun, 1) - 1;
}

Journal::Events::const_iterator Journal::first_event_after(uint64_t cycle) const {
    return std::ranges::upper_bound(events_, cycle, {}, &ScriptEvent::cycle);
}

uint64_t Journal::runs_of(scripts::Position position) const {
    const auto found = runs_.find(position);
    return found == runs_.end() ? 0 : found->second.count;
}

bool Journal::has_run_before(scripts::Position position, uint64_t cycle) const {
    const auto found = runs_.find(position);
    return found != runs_.end() && found->second.first_cycle < cycle;
}

void Journal::add_frame(const Console& console) {
    Frame& frame = frames_.emplace_back(Frame{console.cycle()});
    if (!profile_) return;
    frame.clock = profile_->clock.value.evaluate(console);
    for (size_t tier = 0; tier < std::min(profile_->tiers.size(), kTierBits); tier++) {
        const Expression& running = profile_->tiers[tier].running;
        if (running && running.evaluate(console) == 0) frame.resting_tiers |= 1u << tier;
    }
}

void Journal::add_event(const ScriptEvent& event) {
    events_.push_back(event);
    runs_.try_emplace(event.position, Runs{event.cycle}).first->second.count++;
}

void Journal::reword(scripts::ProfilePointer profile) {
    for (ScriptEvent& event : events_) {
        if (!event.opcode) continue;
        const size_t index = event.opcode - profile_->tiers[event.tier].opcodes.data();
        const std::vector<scripts::Opcode>& opcodes = profile->tiers[event.tier].opcodes;
        event.opcode = index < opcodes.size() ? &opcodes[index] : nullptr;
    }
    profile_ = std::move(profile);
}

void Journal::forget_after(uint64_t cycle) {
    frames_.resize(frame_at(cycle) - first_frame_ + 1);
    for (; !events_.empty() && events_.back().cycle > cycle; events_.pop_back()) {
        const auto runs = runs_.find(events_.back().position);
        if (--runs->second.count == 0) runs_.erase(runs);
    }
}

void Journal::forget_before(uint64_t cycle) {
    for (const uint64_t frame = frame_at(cycle); first_frame_ < frame; first_frame_++) {
        frames_.pop_front();
    }
    while (!events_.empty() && events_.front().cycle < cycle) events_.pop_front();
}

size_t Journal::bytes() const {
    return frames_.size() * sizeof(Frame) + events_.size() * sizeof(ScriptEvent);
}

}  // namespace ringside::session
