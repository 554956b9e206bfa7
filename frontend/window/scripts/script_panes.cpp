#include "window/scripts/script_panes.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "window/scripts/script_pane.h"
#include "window/scripts/scripts.h"
#include "window/shell/app.h"
#include "window/widgets/probe.h"
#include "window/widgets/widgets.h"

namespace ringside::window {

ScriptPanes::ScriptPanes(App& app, PaneRequests& requests) : app_(app), requests_(requests) {
    const std::vector<scripts::Tier>& tiers = app.profile().tiers;
    for (size_t tier = 0; tier < tiers.size(); ++tier) {
        for (size_t i = 0; i < tiers[tier].instance_count(); ++i) {
            panes_.emplace_back(app, *this, tier, i);
        }
    }
    if (active_ >= panes_.size()) active_ = 0;
    for (ScriptPane& pane : panes_) {
        const auto chosen = requests.is_shown.find(pane.title());
        if (chosen != requests.is_shown.end()) pane.is_shown = chosen->second;
        app.actions.add(
            {.path = menu_path("View/Script panes", pane.title()),
             .run = [this,
                     &pane] { requests_.is_shown[pane.title()] = pane.is_shown = !pane.is_shown; },
             .checked = [&pane] { return pane.is_shown; }});
    }
    const bool has_grown = std::exchange(requests.tiers, tiers.size()) + 1 == tiers.size();
    if (has_grown && tiers.back().has_pane) activate(tiers.size() - 1, 0);
}

ScriptPanes::~ScriptPanes() = default;

void ScriptPanes::update() {
    if (const auto line = std::exchange(requests_.line, std::nullopt)) reveal(*line);
    for (ScriptPane& pane : panes_) pane.follow_if_moved();
}

void ScriptPanes::draw() {
    const auto count = static_cast<float>(std::ranges::count(panes_, true, &ScriptPane::is_shown));
    if (panes_.empty()) return placeholder("The profile has no [[tier]] of scripts yet.");
    if (count == 0) return placeholder("Choose the scripts to show in View › Script panes.");
    // Too many panes to read side by side scroll instead.
    const float gap = std::round(em(0.8F));
    const float room = ImGui::GetContentRegionAvail().x;
    const float width = std::floor(std::max((room + gap) / count - gap, em(15)));
    ImGui::BeginChild("panes", {0, 0}, false, ImGuiWindowFlags_HorizontalScrollbar);
    for (size_t i = 0; i < panes_.size(); ++i) {
        if (!panes_[i].is_shown) continue;
        ImGui::PushID(static_cast<int>(i));
        if (ImGui::BeginChild("pane", {width, 0}, false,
                              ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse)) {
            const bool is_pointed_at = ImGui::IsWindowHovered(
                ImGuiHoveredFlags_ChildWindows | ImGuiHoveredFlags_AllowWhenBlockedByActiveItem);
            if (is_pointed_at && ImGui::IsAnyMouseDown()) active_ = i;
            panes_[i].draw(i == active_);
        }
        ImGui::EndChild();
        if (i == active_ && std::exchange(scrolls_to_active_, false)) ImGui::SetScrollHereX();
        ImGui::PopID();
        ImGui::SameLine(0, gap);
    }
    ImGui::EndChild();
}

void ScriptPanes::reveal(scripts::Position position) {
    const scripts::Line* line = app_.session().listing().line_containing(position);
    if (!line) line = app_.session().listing_of({}).line_containing(position);
    if (!line) return;
    if (panes_[active_].tier() != line->tier) {
        active_ = std::ranges::find(panes_, line->tier, &ScriptPane::tier) - panes_.begin();
    }
    panes_[active_].visit(line->position);
    scrolls_to_active_ = true;
    app_.dock.show(kScriptPanesName);
}

void ScriptPanes::activate(size_t tier, size_t instance) {
    for (size_t i = 0; i < panes_.size(); ++i) {
        if (panes_[i].tier() == tier && panes_[i].instance() == instance) active_ = i;
    }
    panes_[active_].is_shown = scrolls_to_active_ = true;
}

size_t ScriptPanes::active_tier() const { return panes_[active_].tier(); }

size_t ScriptPanes::active_instance() const { return panes_[active_].instance(); }

std::optional<scripts::Position> ScriptPanes::selection() const {
    return panes_[active_].selection();
}

}  // namespace ringside::window
