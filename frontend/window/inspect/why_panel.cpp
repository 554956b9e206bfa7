// The chain of reasons behind the running script. Each link goes to its moment.
#include <optional>
#include <string>

#include "analysis/why.h"
#include "analysis/wording.h"
#include "window/inspect/inspect.h"
#include "window/inspect/inspector.h"
#include "window/scripts/script_panes.h"
#include "window/shell/app.h"
#include "window/widgets/probe.h"
#include "window/widgets/widgets.h"

namespace ringside::ui {
namespace {

class WhyPanel : public InspectorPanel {
public:
    explicit WhyPanel(App& app) : InspectorPanel(app) {
        app.actions.add({.path = "Debug/Why is this happening?",
                         .shortcut = "Ctrl+I",
                         .run = [this] { app_.desk.show(kWhyName); },
                         .starts_group = true});
    }

    void draw() override {
        if (!tier_ || *tier_ >= profile().tiers.size()) {
            tier_ = most_explained_tier(session_.listing());
        }
        draw_tier_choice();
        // Following a link moves the console, which would replace the chain under the pointer.
        if (session_.is_running() || session_.frame() != visited_frame_) refresh();
        if (reasons_.empty()) {
            return placeholder("No " + profile().tiers[*tier_].name + " script has run yet.");
        }
        ImGui::BeginChild("chain");
        for (size_t i = 0; i < reasons_.size(); i++) draw_reason(reasons_[i], i);
        ImGui::EndChild();
    }

private:
    void refresh() {
        const ScriptPanes* panes = app_.find<ScriptPanes>();
        const bool is_active = panes && panes->active_tier() == *tier_;
        reasons_ = why_running(ledger(), *tier_, is_active ? panes->active_instance() : 0);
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
        text("script running?", color::kDim);
        if (!visited_frame_ || reasons_.empty()) return;
        ImGui::SameLine();
        if (ImGui::Button("Ask again from here")) refresh();
    }

    void draw_reason(const Reason& reason, size_t index) {
        const Act& act = reason.act;
        const ImVec2 corner = ImGui::GetCursorScreenPos();
        const float width = ImGui::GetContentRegionAvail().x;
        const float line_height = em(1.15F);
        ImGui::PushID(static_cast<int>(index));
        if (ImGui::Selectable("##reason", visited_frame_ && visited_ == index, 0,
                              {0, 2 * line_height})) {
            inspector_.go_to(act);
            visited_frame_ = act.frame;
            visited_ = index;
        }
        ImGui::PopID();
        probe::mark("reason " + std::to_string(index));

        const ImU32 ink = act.line ? color::series(act.tier) : color::kDim;
        ImDrawList& canvas = *ImGui::GetWindowDrawList();
        const ImVec2 dot = corner + ImVec2(em(4), em(0.55F));
        if (index + 1 < reasons_.size()) {
            canvas.AddLine(dot, {dot.x, ImGui::GetCursorScreenPos().y + em(0.3F)}, color::kLine, 2);
        }
        canvas.AddCircleFilled(dot, em(0.28F), ink);
        draw_text(corner, clock_text(profile(), act.clock));
        draw_text(corner + ImVec2(0, line_height), std::to_string(app_.shown_frame(act.frame)),
                  color::kDim);
        const float indent = em(5);
        draw_text(corner + ImVec2(indent, 0), elided(reason.text, width - indent));
        if (const Line* line = line_of(session_, act)) {
            draw_text(corner + ImVec2(indent, line_height), elided(line->reading, width - indent),
                      ink);
            tooltip(line->text + '\n' + line->reading);
        }
    }

    std::optional<size_t> tier_;
    std::vector<Reason> reasons_;
    std::optional<uint64_t> visited_frame_;
    size_t visited_ = 0;
};

}  // namespace

std::unique_ptr<Panel> make_why_panel(App& app) { return std::make_unique<WhyPanel>(app); }

}  // namespace ringside::ui
