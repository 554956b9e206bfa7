// The futures that searches work on, made from the session's own recording, and playing one.
#pragma once

#include <cstdint>
#include <optional>
#include <utility>

#include "debugger/search.h"
#include "debugger/session.h"

namespace ringside::window {

// From the start of a frame of history. The player lets go of the pad at `input_end`.
search::Future future_at(const session::Session& session, uint64_t frame, uint64_t input_end);
// From the start of the present frame, with the input that history or a movie has in store.
search::Future present_future(const session::Session& session);

// Whether history passes through this console, which is between two frames.
bool is_in_history(const session::Session& session, const Console& console);
// Goes back to `start` and plays the movie to its end. Throws Error if history has changed.
void play_future(session::Session& session, const Console& start, const formats::Movie& movie);

// Tells when a paused game has come to stand somewhere new.
class PauseWatch {
public:
    // True once for each such place.
    bool has_settled_anew(const session::Session& session);

private:
    std::optional<std::pair<uint64_t, uint64_t>> seen_;  // the cycle and the history's version
};

}  // namespace ringside::window
