// Keeps a comparison of the current branch with the chosen one up to date, in the background.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <tuple>

#include "debugger/analysis.h"
#include "window/history/branch_choice.h"
#include "window/what_if/background.h"

namespace ringside::window {

class BranchOverlay {
public:
    BranchOverlay(App& app, BranchChoice& choice) : app_(app), choice_(choice), background_(app) {}

    // Call in each picture.
    void update();
    // Where the two first differ, as a link to there, and a way to stop comparing.
    void draw_status();

    // Null until there is one.
    const analysis::Comparison* comparison() const { return comparison_ ? &*comparison_ : nullptr; }
    const std::string& title() const { return title_; }

private:
    void start(history::BranchId other);

    App& app_;
    BranchChoice& choice_;
    Background background_;
    std::optional<analysis::Comparison> comparison_;
    std::string title_;  // of the other branch
    std::tuple<history::BranchId, history::BranchId> pair_;
    uint64_t our_end_ = 0;  // the frame that the current branch had reached then
};

}  // namespace ringside::window
