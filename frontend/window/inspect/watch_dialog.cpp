#include "window/inspect/watch_dialog.h"

#include <algorithm>
#include <utility>

#include "debugger/analysis.h"
#include "window/widgets/widgets.h"

namespace ringside::window {

void WatchDialog::open(session::Watch watch, size_t index) {
    watch_ = std::move(watch);
    index_ = index;
    problem_.clear();
}

void WatchDialog::draw(const Names& names, std::vector<session::Watch>& watches) {
    if (!watch_ || !begin_dialog("Watch", {em(32), 0})) return;
    const auto field = [](const char* name, const char* hint, std::string& value) {
        ImGui::AlignTextToFramePadding();
        text(name, color::kDim);
        ImGui::SameLine(em(6.5F));
        return text_field((std::string("##") + name).c_str(), hint, value);
    };
    if (std::exchange(wants_focus_, false) || ImGui::IsWindowAppearing()) {
        ImGui::SetKeyboardFocusHere();
    }
    bool accepts = field("Expression", "[$0300] & 15, a field, or until EXPR", watch_->expression);
    accepts |= field("Name", "Optional", watch_->label);
    accepts |= field("Maximum", "Optional: makes it a bar", watch_->maximum);
    ImGui::Checkbox("Plot over time", &watch_->is_plotted);
    ImGui::SameLine();
    ImGui::Checkbox("Show over the game", &watch_->is_over_game);
    if (!problem_.empty()) wrapped_text(problem_, color::kBad);
    accepts |= ImGui::Button("OK", {em(6), 0});
    accepts = accepts && check(names);
    ImGui::SameLine();
    const bool closes = cancel_button() || accepts;
    end_dialog(closes);
    if (accepts) {
        watches.resize(std::max(watches.size(), index_ + 1));
        watches[index_] = *watch_;
    }
    if (closes) watch_.reset();
}

bool WatchDialog::check(const Names& names) {
    try {
        analysis::Meter::of(*watch_, names);
        return true;
    } catch (const Error& error) {
        problem_ = error.what();
        wants_focus_ = true;
        return false;
    }
}

}  // namespace ringside::window
