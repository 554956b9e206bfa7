// The one way in which a console follows a recording. Playing, stepping back, forecasts and
// searches all come through here, so each repeats the others exactly.
#pragma once

#include "history/playhead.h"
#include "history/recording.h"

namespace ringside::history {

// Runs to the end of the frame, the observer's stop or the cycle limit. A stop at the very end of
// a frame also finishes the frame, so that one cycle names one state.
// `added` is pressed on top of the recorded pads. Pass it only with a whole frame to run.
RunEnd replay_frame(Playhead& playhead, const Recording& recording, RunOptions options = {},
                    const Pads& added = {});

// Applies the edits whose cycle the playhead has reached.
void apply_due_edits(Playhead& playhead, const Recording& recording);

}  // namespace ringside::history
