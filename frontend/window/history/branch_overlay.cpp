#include "window/history/branch_overlay.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "debugger/text.h"
#include "window/shell/app.h"
#include "window/widgets/widgets.h"

namespace ringside::window {

void BranchOverlay::update() {
    const history::Branch& ours = app_.session().history().tree().current();
    const history::Branch* other = choice_.branch();
    const auto pair = std::tuple(ours.id, other ? other->id : 0);
    const bool is_new = std::exchange(pair_, pair) != pair;
    if (is_new) {
        background_.cancel();
        comparison_.reset();
    }
    background_.deliver();
    if (!other) return;
    title_ = printable(other->title());
    // More can be compared once the current branch has been played further.
    const bool has_grown =
        comparison_ && our_end_ < std::min(ours.end.frame, comparison_->end_frame);
    if (is_new || (has_grown && !app_.session().runner().is_running())) start(other->id);
}

void BranchOverlay::start(history::BranchId other) {
    const session::History& history = app_.session().history();
    our_end_ = history.tree().current().end.frame;
    background_.start(
        [this, comparer = analysis::BranchComparer(history, other)](search::Search& search) {
            return [this, found = comparer.run([&] { search.throw_if_cancelled(); })] {
                comparison_ = found;
            };
        });
}

void BranchOverlay::draw_status() {
    if (!choice_.branch()) return;
    std::optional<uint64_t> first;
    for (size_t lane = 0; comparison_ && lane < comparison_->differences.size(); ++lane) {
        const auto& difference = comparison_->differences[lane];
        if (difference) first = std::min(first.value_or(UINT64_MAX), difference->frame);
    }
    const std::string other = elided(title_, em(8));
    ImGui::SameLine();
    if (!first) {
        text((comparison_ ? "Scripts run as on " : "Comparing with ") + other, color::kDim);
    } else if (link(fmt::format("Scripts differ from {} at frame {}", other,
                                app_.shown_frame(*first)))) {
        app_.later([this, first] { app_.session().runner().seek_frame(*first); });
    }
    ImGui::SameLine(0, em(0.3F));
    if (link("×", color::kDim)) choice_.choose(std::nullopt);
    tooltip("Stop comparing");
}

}  // namespace ringside::window
