#include "window/discovery/branch_playback.h"

#include <algorithm>
#include <memory>
#include <utility>

namespace ringside::window {

discovery::Playback playback_of_branch(const session::History& past) {
    const history::Tree& tree = past.tree();
    const history::Point& start = tree.root().start;
    const auto recording = std::make_shared<const history::Recording>(tree.recording());
    const auto play_frame = [recording](Console& console, const RunOptions& options) {
        const auto due = std::ranges::upper_bound(recording->edits, console.cycle(), {},
                                                  &history::TimedEdit::cycle);
        history::Playhead playhead{.console = console,
                                   .edits = static_cast<size_t>(due - recording->edits.begin())};
        history::replay_frame(playhead, *recording, options);
        console = playhead.console;
    };
    return {past.playhead_at(start.cycle).console, tree.current().end.frame - start.frame,
            play_frame};
}

}  // namespace ringside::window
