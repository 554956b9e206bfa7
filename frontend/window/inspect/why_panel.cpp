// The chain of reasons behind the running script. Each link goes to its moment.
#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <string>

#include "debugger/analysis.h"
#include "window/inspect/inspect.h"
#include "window/inspect/inspector.h"
#include "window/scripts/script_panes.h"
#include "window/shell/app.h"
#include "window/widgets/imgui_versions.h"
#include "window/widgets/probe.h"
#include "window/widgets/widgets.h"

namespace ringside::window {
namespace {

class WhyPanel : public InspectorPanel {
public:
    WhyPanel(App& app, Inspector& inspector) : InspectorPanel(app, inspector) {
        app.actions.add({.path = "Debug/Why is this happening?",
                         .shortcut = "Ctrl+I",
                         .run = [this] { app_.dock.show(kWhyName); },
                         .starts_group = true});
    }

    void draw() override {
        if (!tier_ || *tier_ >= profile().tiers.size()) {
            tier_ = analysis::most_explained_tier(session_.listing());
        }
        draw_tier_choice();
        // Following a link moves the console, which would replace the chain under the pointer.
        if (session_.runner().is_running() || session_.frame() != visited_frame_) refresh();
        if (reasons_.empty()) {
            return placeholder("No " + profile().tiers[*tier_].name + " script has run yet.");
        }
        ImGui::BeginChild("chain");
        for (size_t i = 0; i < reasons_.size(); i++) draw_reason(reasons_[i], i);
        ImGui::EndChild();
    }

private:
    void refresh() {
        const ScriptPanes& panes = inspector_.panes();
        const bool is_active = panes.active_tier() == *tier_;
        reasons_ = analysis::why_running(ledger(), *tier_, is_active ? panes.active_instance() : 0);
        visited_frame_.reset();
    }

    void draw_tier_choice() {
        ImGui::AlignTextToFramePadding();
        text("Why is this", color::kDim);
        ImGui::SameLine();
        ImGui::SetNextItemWidth(em(8));
        if (ImGui::BeginCombo("##tier", profile().tiers[*tier_].name.c_str())) {
            for (size_t tier = 0; tier < profile().tiers.size(); tier++) {
                if (!ImGui::Selectable(profile().tiers[tier].name.c_str(), tier == tier_)) continue;
                tier_ = tier;
                refresh();
            }
            ImGui::EndCombo();
        }
        ImGui::SameLine();
        if (!visited_frame_) return text("script running?", color::kDim);
        if (ImGui::Button("Ask from here")) refresh();
    }

    void draw_reason(const analysis::Reason& reason, size_t index) {
        const analysis::Act& act = reason.act;
        const ImVec2 corner = ImGui::GetCursorScreenPos() + ImVec2(em(1.1F), 0);
        const float width = std::max(ImGui::GetContentRegionAvail().x - em(1.1F), em());
        const char* words = reason.text.c_str();
        const float height = ImGui::CalcTextSize(words, nullptr, false, width).y;
        ImGui::PushID(static_cast<int>(index));
        if (ImGui::Selectable("##reason", visited_frame_ && visited_ == index, 0,
                              {0, height + em()})) {
            inspector_.go_to(act);
            visited_frame_ = act.frame;
            visited_ = index;
        }
        ImGui::PopID();
        probe::mark("reason " + std::to_string(index));
        const scripts::Line* line = analysis::line_of(session_, act);
        tooltip(fmt::format("Go to frame {}{}", app_.shown_frame(act.frame),
                            line ? '\n' + line->text + '\n' + line->reading : ""));

        const ImU32 ink = act.line ? color::series(act.tier) : color::kDim;
        ImDrawList& canvas = *ImGui::GetWindowDrawList();
        const ImVec2 dot = corner + ImVec2(-em(0.7F), em(0.55F));
        if (index + 1 < reasons_.size()) {
            canvas.AddLine(dot, {dot.x, ImGui::GetCursorScreenPos().y + em(0.3F)}, color::kLine, 2);
        }
        canvas.AddCircleFilled(dot, em(0.28F), ink);
        want_letters(words);
        canvas.AddText(nullptr, 0, corner, color::kText, words, nullptr, width);
        const std::string when = profile().clock.value
                                     ? analysis::clock_text(profile(), act.clock)
                                     : std::to_string(app_.shown_frame(act.frame));
        const ImVec2 pen = draw_text(corner + ImVec2(0, height), when + "  ", color::kDim);
        if (line) draw_text(pen, elided(line->text, corner.x + width - pen.x), ink);
    }

    std::optional<size_t> tier_;
    std::vector<analysis::Reason> reasons_;
    std::optional<uint64_t> visited_frame_;
    size_t visited_ = 0;
};

}  // namespace

std::unique_ptr<Panel> make_why_panel(App& app, Inspector& inspector) {
    return std::make_unique<WhyPanel>(app, inspector);
}

}  // namespace ringside::window
