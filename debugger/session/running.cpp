// Moving a session forwards, which is where history is made.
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
    std::optional<Halt> halt;
    for (int i = 0; i < kFramesPerHurriedTick && !halt && cycle() < journal_.start_of(last_frame());
         i++) {
        halt = run_forward(nullptr, nullptr);
    }
    move_to(cycle());
    return halt || frame() < last_frame() ? halt : run_forward(picture_, nullptr);
}

std::vector<const Trigger*> Session::armed_triggers() const {
    std::vector<const Trigger*> triggers;
    if (course_ && course_->goal) triggers.push_back(&*course_->goal);
    return triggers;
}

std::optional<Halt> Session::judge(const std::vector<size_t>& fired) {
    if (fired.empty()) return std::nullopt;
    return Halt{};
}

std::optional<Halt> Session::run_forward(Picture* picture, Sound* sound) {
    if (!now_.in_frame && !is_in_past()) {
        playing_movie_ &= recording_.has_input(console());
        recording_.fill(console(), live_pads_);
    }
    const std::vector<const Trigger*> triggers = armed_triggers();
    const uint64_t starting_frame = frame();
    std::optional<Halt> halt;
    while (!halt && frame() == starting_frame) {
        Lookout lookout(triggers, is_in_past() ? nullptr : &riders_, console());
        run_stretch(lookout, {.picture = picture, .sound = sound, .sync = sync_});
        halt = judge(lookout.take_fired());
    }
    return halt;
}

// A stretch lies wholly inside history or wholly beyond it.
void Session::run_stretch(Lookout& lookout, RunOptions options) {
    const bool is_new = !is_in_past();
    if (!is_new) options.until_cycle = last_cycle_;
    if (!lookout.is_idle()) options.observer = &lookout;
    recording_.advance(now_, options);
    if (is_new) last_cycle_ = cycle();
    if (now_.in_frame) return;

    if (is_new) journal_.add_frame(console());
    lookout.on_frame(console());
    if (!is_new) return;
    recording_.note_pads(frame() - 1, console().pads());
    snapshots_.offer(now_);
    keep_within_budget();
}

}  // namespace ringside
