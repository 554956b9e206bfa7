// Moving through history. A console cannot run backwards, so a backward search replays one stretch
// after another, each earlier than the last, and takes the latest hit.
#include <algorithm>
#include <iterator>

#include "session/session.h"

namespace ringside {
namespace {

// Stretches start at one frame, which serves most steps, and double up to this.
constexpr uint64_t kLongestStretch = 64;
constexpr uint64_t kLeadFrames = 4;

}  // namespace

void Session::give_live_pads(Playhead& playhead) const {
    if (!playhead.in_frame && !recording_.has_input(playhead.console) &&
        playhead.console.cycle() >= last_cycle_) {
        playhead.console.set_pads(live_pads_);
        playhead.in_frame = true;
    }
}

RunEnd Session::advance(Playhead& playhead, const RunOptions& options) const {
    give_live_pads(playhead);
    return recording_.advance(playhead, options);
}

Journal Session::forecast(uint64_t frames) const {
    Playhead playhead = playhead_at(last_cycle_);
    Journal future(playhead.console, profile_);
    const auto note = [&](const Console&, const ScriptEvent& event, const Instruction&) {
        future.add_event(event);
    };
    RunObserver run_observer({.profile = profile_, .journal = journal_, .on_script = note},
                             playhead);
    for (uint64_t i = 0; i < frames; i++) {
        give_live_pads(playhead);
        run_observer.advance(recording_, {});
        future.add_frame(playhead.console);
    }
    return future;
}

Playhead Session::playhead_at(uint64_t cycle) const {
    cycle = std::min(cycle, last_cycle_);
    const Playhead& snapshot = snapshots_.at_or_before(cycle);
    const bool now_is_nearer = this->cycle() <= cycle && this->cycle() > snapshot.console.cycle();
    Playhead playhead = now_is_nearer ? now_ : snapshot;
    replay_to(playhead, cycle, nullptr);
    return playhead;
}

void Session::replay_to(Playhead& playhead, uint64_t cycle, Picture* picture) const {
    RunObserver::Duties duties{profile_, journal_};
    if (&playhead == &now_) {
        // Bytecode in RAM changes, and the listing should show it as it is now.
        duties.on_script = [this](const Console& console, const ScriptEvent& event,
                                  const Instruction& instruction) {
            listings_.add_seen(event.scene, instruction, console);
        };
    }
    RunObserver run_observer(duties, playhead);
    while (playhead.console.cycle() < cycle) {
        run_observer.advance(recording_, {.picture = picture, .until_cycle = cycle});
    }
}

void Session::move_to(uint64_t cycle) {
    cycle = std::clamp(cycle, first_cycle(), last_cycle_);
    // The picture holds the whole frame before, overdrawn by as much of this one as has run.
    const uint64_t drawn_frame = std::max<uint64_t>(journal_.frame_at(cycle), 1) - 1;
    now_ = playhead_at(journal_.start_of(drawn_frame));
    replay_to(now_, cycle, picture_);
}

void Session::seek_cycle(uint64_t cycle) {
    pause();
    halt_.reset();
    move_to(cycle);
}

void Session::seek_frame(uint64_t frame) { seek_cycle(journal_.start_of(frame)); }

void Session::replay(uint64_t from_cycle, uint64_t to_cycle, Observer& observer) const {
    to_cycle = std::min(to_cycle, last_cycle_);
    Playhead playhead = playhead_at(from_cycle);
    const RunOptions options{.observer = &observer, .until_cycle = to_cycle};
    while (playhead.console.cycle() < to_cycle) {
        if (recording_.advance(playhead, options) == RunEnd::Observer) return;
    }
}

std::vector<Session::Hit> Session::scan(std::span<const Trigger* const> triggers,
                                        uint64_t from_cycle, uint64_t to_cycle) const {
    std::vector<Hit> hits;
    if (triggers.empty()) return hits;
    Playhead playhead = playhead_at(from_cycle);
    RunObserver run_observer({profile_, journal_, triggers}, playhead);
    while (playhead.console.cycle() < to_cycle) {
        run_observer.advance(recording_, {.until_cycle = to_cycle});
        std::vector<size_t> fired = run_observer.take_fired();
        if (!fired.empty()) hits.push_back({playhead.console.cycle(), std::move(fired)});
    }
    return hits;
}

std::optional<uint64_t> Session::find_last(const Trigger& trigger, uint64_t from_cycle,
                                           uint64_t to_cycle) const {
    const Trigger* const triggers[] = {&trigger};
    from_cycle = std::max(from_cycle, first_cycle());
    uint64_t end = std::min(to_cycle, last_cycle_);
    while (end > from_cycle) {
        const uint64_t start =
            std::max(from_cycle, snapshots_.at_or_before(end - 1).console.cycle());
        const std::vector<Hit> hits = scan(triggers, start, end);
        if (!hits.empty()) return hits.back().cycle;
        end = start;
    }
    return std::nullopt;
}

std::optional<Halt> Session::search_backward() {
    const Armed all = armed();
    uint64_t end = cycle();
    for (uint64_t frames = 1; frames <= kLongestStretch && end > first_cycle(); frames *= 2) {
        if (all.are_all_on_scripts()) {
            const auto latest = journal_.first_event_after(std::min(end, course_->origin - 1));
            const auto found =
                std::find_if(std::make_reverse_iterator(latest), journal_.events().rend(),
                             [&](const ScriptEvent& event) { return all.select(event); });
            end = found == journal_.events().rend() ? first_cycle() : found->cycle;
        }
        const uint64_t frame = journal_.frame_at(end - 1);
        const uint64_t start = journal_.start_of(frame - std::min(frame, frames - 1));
        // Starting from just before here, the first stretches and the move share one long replay.
        if (frames == 1)
            now_ = playhead_at(journal_.start_of(frame - std::min(frame, kLeadFrames)));
        std::vector<Hit> hits = scan(all.triggers, start, end);
        std::ranges::reverse(hits);
        for (const Hit& hit : hits) {
            if (hit.cycle >= course_->origin) continue;
            if (std::optional<Halt> halt = judge(all, hit.fired)) {
                move_to(hit.cycle);
                return halt;
            }
        }
        end = start;
    }
    move_to(end);
    if (end > first_cycle()) return std::nullopt;
    return Halt{.cause = Halt::Cause::StartOfHistory, .text = "This is where history begins."};
}

}  // namespace ringside
