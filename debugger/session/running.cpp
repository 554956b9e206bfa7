// Moving a session forwards, which is where history is made.
#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <utility>

#include "session/session.h"

namespace ringside {
namespace {

constexpr int kFramesPerHurriedTick = 64;

}  // namespace

void Session::resume() {
    if (!playing_movie_) take_over();
    course_ = Course{.origin = cycle()};
    halt_.reset();
}

void Session::go(Direction direction, std::optional<Trigger> goal) {
    course_ = Course{direction, std::move(goal), cycle(), true};
    halt_.reset();
}

void Session::pause() { course_.reset(); }

void Session::stop_with(const std::optional<Halt>& halt) {
    halt_ = halt;
    if (halt) pause();
}

std::optional<Halt> Session::tick() {
    if (!course_) return std::nullopt;
    if (course_->direction == Direction::Backward) {
        stop_with(search_backward());
    } else if (course_->hurries && is_in_past()) {
        stop_with(hurry_forward());
    } else {
        run_frame();
    }
    return halt_;
}

std::optional<Halt> Session::finish(uint64_t max_ticks) {
    for (uint64_t ticks = 0; is_running() && ticks < max_ticks; ticks++) tick();
    pause();
    return halt_;
}

std::optional<Halt> Session::run_frame() {
    stop_with(run_forward(picture_, sound_));
    return halt_;
}

void Session::step_frame(Direction direction) {
    go(direction, Trigger{.on = Trigger::On::Frame});
    finish();
}

std::optional<Halt> Session::hurry_forward() {
    if (const Armed all = armed(); all.are_all_on_scripts()) {
        const auto next = std::find_if(journal_.first_event_after(cycle()), journal_.events().end(),
                                       [&](const ScriptEvent& event) { return all.select(event); });
        const uint64_t frame = next == journal_.events().end() ? last_frame() : next->frame;
        now_ = playhead_at(std::max(cycle(), journal_.start_of(frame)));
    }
    std::optional<Halt> halt;
    for (int i = 0; i < kFramesPerHurriedTick && !halt && frame() < last_frame(); i++) {
        halt = run_forward(nullptr, nullptr);
    }
    move_to(cycle());
    return halt || frame() < last_frame() ? halt : run_forward(picture_, nullptr);
}

bool Session::Armed::are_all_on_scripts() const {
    return std::ranges::all_of(
        triggers, [](const Trigger* trigger) { return trigger->on == Trigger::On::Script; });
}

bool Session::Armed::select(const ScriptEvent& event) const {
    return std::ranges::any_of(triggers, [&](const Trigger* trigger) {
        return !trigger->selects || trigger->selects(event);
    });
}

Session::Armed Session::armed() const {
    Armed all;
    const auto arm = [&](const Trigger& trigger, int breakpoint) {
        all.triggers.push_back(&trigger);
        all.breakpoints.push_back(breakpoint);
    };
    if (course_ && course_->goal) arm(*course_->goal, 0);
    for (const Breakpoints::Entry& entry : breakpoints_.all()) {
        if (!entry.enabled) continue;
        for (const Trigger& trigger : entry.triggers) arm(trigger, entry.id);
    }
    return all;
}

std::optional<Halt> Session::judge(const Armed& armed, const std::vector<size_t>& fired) {
    std::set<int> ids;
    for (const size_t index : fired) ids.insert(armed.breakpoints[index]);
    std::optional<Halt> halt;
    for (const int id : ids) {
        if (id == 0) {
            halt = Halt{};
        } else if (breakpoints_.count_hit(id) && (!halt || halt->breakpoint == 0)) {
            halt = Halt{Halt::Cause::Breakpoint, id,
                        fmt::format("Breakpoint {}: {}", id, breakpoints_.find(id)->text())};
        }
    }
    return halt;
}

std::optional<Halt> Session::run_forward(Picture* picture, Sound* sound) {
    if (!now_.in_frame && !is_in_past()) {
        playing_movie_ &= recording_.has_input(console());
        recording_.fill(console(), live_pads_);
    }
    const Armed all = armed();
    const uint64_t starting_frame = frame();
    std::optional<Halt> halt;
    while (!halt && frame() == starting_frame) {
        halt = judge(all, run_stretch(all, {.picture = picture, .sound = sound, .sync = sync_}));
    }
    return halt;
}

// A stretch lies wholly inside history or wholly beyond it. Returns the triggers that ended it.
std::vector<size_t> Session::run_stretch(const Armed& armed, RunOptions options) {
    const bool is_new = !is_in_past();
    if (!is_new) options.until_cycle = last_cycle_;
    const auto record = [&](const Console& console, const ScriptEvent& event,
                            const Instruction& instruction) {
        if (is_new) journal_.add_event(event);
        listings_.add_seen(event.scene, instruction, console);
    };
    RunObserver run_observer(
        {profile_, journal_, armed.triggers, is_new ? &recorders_ : nullptr, record}, now_);
    run_observer.advance(recording_, options);
    if (is_new) last_cycle_ = cycle();
    if (is_new && !now_.in_frame) record_frame();
    return run_observer.take_fired();
}

void Session::record_frame() {
    journal_.add_frame(console());
    recording_.note_pads(frame() - 1, console().pads());
    snapshots_.offer(now_);
    keep_within_budget();
}

}  // namespace ringside
