#include "window/what_if/moments.h"

namespace ringside::window {
namespace {

Console console_before(const session::Session& session, uint64_t frame) {
    return session.history().playhead_at(session.history().journal().start_of(frame)).console;
}

}  // namespace

search::Future future_at(const session::Session& session, uint64_t frame, uint64_t input_end) {
    formats::Movie movie = session.input().movie_so_far();
    movie.held_after = {};
    movie.resize(input_end);
    for (uint64_t i = session.frame(); i < input_end; ++i)
        movie.frames[i] = {session.input().pads_in(i)};
    return {console_before(session, frame), std::move(movie)};
}

search::Future present_future(const session::Session& session) {
    constexpr uint64_t kFramesOfInput = 7200;
    return future_at(session, session.frame(), session.frame() + kFramesOfInput);
}

bool is_in_history(const session::Session& session, const Console& console) {
    return console_before(session, console.frame()).save_state() == console.save_state();
}

void play_future(session::Session& session, const Console& start, const formats::Movie& movie) {
    if (!is_in_history(session, start)) {
        throw Error("the game has taken another course since that search; search again");
    }
    session.runner().seek_frame(start.frame());
    session.input().play(movie);
    const auto has_ended = [end = movie.frames.size()](const session::Signal& signal) {
        return signal.console.frame() >= end;
    };
    session.runner().go(session::Direction::Forward,
                        session::Trigger{.on = session::Trigger::On::Frame, .test = has_ended});
}

bool PauseWatch::has_settled_anew(const session::Session& session) {
    if (session.runner().is_running()) return false;
    const std::pair place(session.cycle(), session.history().version());
    return std::exchange(seen_, place) != place;
}

}  // namespace ringside::window
