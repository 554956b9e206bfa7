#include "session/recording.h"

#include <algorithm>
#include <limits>
#include <utility>

#include "ringside/observer.h"

namespace ringside {
namespace {

uint64_t first_open_frame(const Playhead& playhead) {
    return playhead.console.frame() + (playhead.in_frame ? 1 : 0);
}

// Overwrites `into` from an index on with the same part of `from`.
template <typename T>
void splice(std::vector<T>& into, const std::vector<T>& from, size_t index) {
    into.resize(index);
    if (index < from.size()) into.insert(into.end(), from.begin() + index, from.end());
}

}  // namespace

RunEnd Recording::advance(Playhead& playhead, RunOptions options) const {
    Console& console = playhead.console;
    const uint64_t limit = options.until_cycle;
    if (console.cycle() >= limit) return RunEnd::CycleLimit;
    auto edit = std::ranges::upper_bound(edits_, console.cycle(), {}, &TimedEdit::cycle);
    if (!playhead.in_frame) begin(playhead, options.observer);
    if (is_by_strobe(console.frame())) options.pads_by_strobe = movie_.strobes;

    const uint64_t frame = console.frame();
    RunEnd end = RunEnd::CycleLimit;
    do {
        options.until_cycle = edit == edits_.end() ? limit : std::min(limit, edit->cycle);
        end = console.run_frame(options);
        if (end == RunEnd::Observer) console.run_frame({.until_cycle = console.cycle()});
        for (; edit != edits_.end() && edit->cycle <= console.cycle(); ++edit) edit->apply(console);
    } while (end == RunEnd::CycleLimit && console.cycle() < limit);
    playhead.in_frame = console.frame() == frame;
    return end;
}

void Recording::begin(Playhead& playhead, Observer* observer) const {
    Console& console = playhead.console;
    begin_frame(console, movie_);
    playhead.in_frame = true;
    // The console's switches act outside any run, where no observer would hear of them.
    if (observer && movie_.at(console.frame()).pressed != ConsoleSwitch::None) {
        observer->on_interrupt(console, Interrupt::Reset);
    }
}

void Recording::play(const Movie& movie, const Playhead& from) {
    const uint64_t frame = first_open_frame(from);
    // With no input yet, the movie also tells how the console came to be where it is.
    if (movie_.frames.empty() && movie_.strobes.empty()) movie_ = movie;
    forget_input_after(from);
    Movie past = std::exchange(movie_, movie);
    movie_.held_after = {};
    splice(past.frames, movie.frames, frame);
    movie_.frames = std::move(past.frames);

    std::erase_if(movie_.pokes, [&](const Poke& poke) { return poke.frame < frame; });
    movie_.pokes.insert(movie_.pokes.begin(), past.pokes.begin(), past.pokes.end());

    if (!movie.strobes.empty()) {
        splice(past.strobes, movie.strobes, from.console.strobes());
        if (end_strobe_frame_ < frame) first_strobe_frame_ = frame;
        end_strobe_frame_ = std::numeric_limits<uint64_t>::max();
    }
    movie_.strobes = std::move(past.strobes);
}

bool Recording::has_input(const Console& console) const {
    return console.frame() < movie_.frames.size() ||
           (is_by_strobe(console.frame()) && console.strobes() < movie_.strobes.size());
}

void Recording::fill(const Console& console, const Pads& pads) {
    if (has_input(console)) return;
    end_strobes_at(console.frame());
    movie_.set(console.frame(), {pads});
}

void Recording::press(ConsoleSwitch pressed, const Playhead& before, const Pads& pads) {
    movie_.set(first_open_frame(before), {pads, pressed});
}

void Recording::add(uint64_t cycle, Edit edit) { edits_.push_back({cycle, std::move(edit)}); }

void Recording::forget_input_after(const Playhead& playhead) {
    const uint64_t frame = first_open_frame(playhead);
    if (frame < movie_.frames.size()) movie_.resize(frame);
    end_strobes_at(frame);
}

bool Recording::forget_edits_after(uint64_t cycle) {
    return std::erase_if(edits_, [&](const TimedEdit& edit) { return edit.cycle > cycle; }) > 0;
}

void Recording::forget_edits_before(uint64_t cycle) {
    std::erase_if(edits_, [&](const TimedEdit& edit) { return edit.cycle < cycle; });
}

void Recording::note_pads(uint64_t frame, const Pads& pads) {
    if (!is_by_strobe(frame)) return;
    noted_pads_.resize(frame - first_strobe_frame_);
    noted_pads_.push_back(pads);
}

Pads Recording::pads_in(uint64_t frame) const {
    const bool is_noted = is_by_strobe(frame) && frame - first_strobe_frame_ < noted_pads_.size();
    return is_noted ? noted_pads_[frame - first_strobe_frame_] : movie_.at(frame).pads;
}

Movie Recording::up_to(uint64_t frame) const {
    Movie movie = movie_;
    movie.strobes.clear();
    movie.resize(frame);
    for (uint64_t i = 0; i < frame; i++) movie.frames[i].pads = pads_in(i);
    return movie;
}

bool Recording::is_by_strobe(uint64_t frame) const {
    return frame >= first_strobe_frame_ && frame < end_strobe_frame_;
}

void Recording::end_strobes_at(uint64_t frame) {
    end_strobe_frame_ = std::min(end_strobe_frame_, frame);
}

size_t Recording::bytes() const { return edits_.size() * 2 * sizeof(TimedEdit); }

}  // namespace ringside
