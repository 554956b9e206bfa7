// Between the window's session and the futures that searches work on.
#pragma once

#include <cstdint>
#include <optional>
#include <utility>

#include "search/future.h"
#include "session/session.h"

namespace ringside::ui {

// From the start of a frame of history. The player lets go of the pad at `input_end`.
Future future_at(const Session& session, uint64_t frame, uint64_t input_end);
// From the start of the present frame, with the input that history or a movie has in store.
Future present_future(const Session& session);

// Whether history passes through this console, which is between two frames.
bool is_in_history(const Session& session, const Console& console);
// Goes back to `start` and plays the movie to its end. Throws Error if history has changed.
void play_future(Session& session, const Console& start, const Movie& movie);

// Tells when a paused game has come to stand somewhere new.
class PauseWatch {
public:
    // True once for each such place.
    bool has_settled_anew(const Session& session);

private:
    std::optional<std::pair<uint64_t, uint64_t>> seen_;  // the cycle and the history's version
};

}  // namespace ringside::ui
