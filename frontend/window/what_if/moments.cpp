#include "window/what_if/moments.h"

namespace ringside::ui {
namespace {

Console console_before(const Session& session, uint64_t frame) {
    return session.playhead_at(session.journal().start_of(frame)).console;
}

}  // namespace

Future future_at(const Session& session, uint64_t frame, uint64_t input_end) {
    Movie movie = session.recorded_movie();
    movie.held_after = {};
    movie.resize(input_end);
    for (uint64_t i = session.frame(); i < input_end; ++i) movie.frames[i] = {session.pads_in(i)};
    return {console_before(session, frame), std::move(movie)};
}

Future present_future(const Session& session) {
    constexpr uint64_t kFramesOfInput = 7200;
    return future_at(session, session.frame(), session.frame() + kFramesOfInput);
}

bool is_in_history(const Session& session, const Console& console) {
    return console_before(session, console.frame()).save_state() == console.save_state();
}

void play_future(Session& session, const Console& start, const Movie& movie) {
    if (!is_in_history(session, start)) {
        throw Error("the game has taken another course since that search; search again");
    }
    session.seek_frame(start.frame());
    session.play(movie);
    const auto has_ended = [end = movie.frames.size()](const Signal& signal) {
        return signal.console.frame() >= end;
    };
    session.go(Direction::Forward, Trigger{.on = Trigger::On::Frame, .test = has_ended});
}

bool PauseWatch::has_settled_anew(const Session& session) {
    if (session.is_running()) return false;
    const std::pair place(session.cycle(), session.history_version());
    return std::exchange(seen_, place) != place;
}

}  // namespace ringside::ui
