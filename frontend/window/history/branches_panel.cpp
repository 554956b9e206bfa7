// The branches of history as a tree: going to one, naming it, comparing with it and removing it.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "debugger/analysis.h"
#include "debugger/text.h"
#include "window/history/branch_choice.h"
#include "window/history/history.h"
#include "window/inspect/inspect.h"
#include "window/inspect/inspector.h"
#include "window/shell/app.h"
#include "window/widgets/probe.h"
#include "window/widgets/widgets.h"

namespace ringside::window {
namespace {

using history::Branch;
using history::BranchId;

bool button_if(bool is_enabled, const char* label, std::string_view about) {
    ImGui::BeginDisabled(!is_enabled);
    const bool is_clicked = ImGui::Button(label);
    ImGui::EndDisabled();
    tooltip(about);
    ImGui::SameLine(0, em(0.3F));
    return is_clicked;
}

class BranchesPanel : public Panel {
public:
    BranchesPanel(App& app, BranchChoice& compared)
        : app_(app),
          session_(app.session()),
          tree_(session_.history().tree()),
          compared_(compared) {
        app.actions.add({.path = "Game/Branches/Show them",
                         .shortcut = "Ctrl+B",
                         .run = [this] { app_.dock.toggle_window(kBranchesName); },
                         .starts_group = true});
        app.actions.add(
            {.path = "Game/Branches/Name this one…", .shortcut = "Ctrl+Shift+B", .run = [this] {
                 naming_ = {tree_.current().id, tree_.current().name};
             }});
    }

    void update() override {
        if (naming_) draw_naming();
        if (removing_) draw_removing();
    }

    void draw_status() override {
        if (tree_.current().name.empty()) return;
        ImGui::SameLine();
        badge(elided(printable(tree_.current().name), em(10)), color::kLabel);
        tooltip("The branch that the game is on");
    }

    void draw() override {
        const bool has_moved = std::exchange(followed_, tree_.current().id) != tree_.current().id;
        if (has_moved || !tree_.branches().contains(selected_)) selected_ = followed_;
        std::vector<analysis::OutlineRow> rows = outline_of(tree_, analysis::ShortTries::Hidden);
        draw_buttons(tree_.branches().size() - rows.size());
        if (lists_all_) rows = outline_of(tree_, analysis::ShortTries::Listed);
        const size_t current =
            std::ranges::find(rows, followed_, &analysis::OutlineRow::id) - rows.begin();
        draw_rows(
            "branches", {{"Branch"}, {"From", 3.6F}, {"To", 3.6F}}, rows.size(),
            [&](size_t row) { draw_row(rows, row); },
            has_moved ? std::optional(current) : std::nullopt);
    }

private:
    struct Naming {
        BranchId id;
        std::string name;
        bool is_new = true;
    };

    void draw_buttons(size_t short_tries) {
        const Branch& branch = tree_.branch(selected_);
        const bool is_other = selected_ != tree_.current().id;
        if (button_if(is_other, "Go", "Go to the end of this branch, as a double click does")) {
            go_to(selected_);
        }
        const bool is_compared = compared_.branch() == &branch;
        if (button_if(is_other && session_.profile(), is_compared ? "Stop comparing" : "Compare",
                      "Lay its scripts under the current branch's in the timeline")) {
            compared_.choose(is_compared ? std::nullopt : std::optional(selected_));
            if (!is_compared) app_.later([this] { app_.dock.show(kTimelineName); });
        }
        if (button_if(true, "Name…", "A branch with a name is never dropped to save memory")) {
            naming_ = {selected_, branch.name};
        }
        if (button_if(!leads_to(selected_, tree_.current().id), "Remove…",
                      "Remove it, and the branches that grew from it")) {
            removing_ = selected_;
        }
        if (short_tries == 0) return ImGui::NewLine();
        same_line_if_fits(em(9));
        ImGui::Checkbox(fmt::format("Short tries ({})###all", short_tries).c_str(), &lists_all_);
        tooltip("Also list the older unnamed branches that have under ten seconds of their own");
    }

    void draw_row(const std::vector<analysis::OutlineRow>& rows, size_t index) {
        const Branch& branch = tree_.branch(rows[index].id);
        const std::string title = printable(branch.title());
        if (row_button(branch.id == selected_, "branch " + title)) selected_ = branch.id;
        if (ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) {
            go_to(branch.id);
        }
        const bool is_current = branch.id == tree_.current().id;
        const ImU32 ink = is_current            ? color::kCurrent
                          : branch.name.empty() ? color::kText
                                                : color::kLabel;
        draw_lines(rows, index, ink);
        ImGui::SetCursorPosX(ImGui::GetCursorPosX() + em(1.0F + rows[index].depth));
        fitted_text(title, ink);
        const char* remark = is_current                        ? "the game is here"
                             : compared_.branch() == &branch   ? "compared"
                             : !branch.origin                  ? ""
                             : branch.start.frame == 0         ? "from power-on"
                             : branch.origin->is_from_power_on ? ""
                                                               : "from a state";
        ImGui::SameLine();
        fitted_text(remark, color::kDim);
        cell(std::to_string(app_.shown_frame(branch.start.frame)), color::kDim);
        cell(std::to_string(app_.shown_frame(branch.end.frame)), color::kDim);
    }

    // Each row draws its own piece of every line that passes it, since most rows are out of view.
    static void draw_lines(const std::vector<analysis::OutlineRow>& rows, size_t index, ImU32 ink) {
        ImDrawList& canvas = *ImGui::GetWindowDrawList();
        const ImVec2 corner = ImGui::GetCursorScreenPos();
        const float half = em(0.5F) + ImGui::GetStyle().CellPadding.y;
        const auto point = [&](size_t row, float down) {
            return ImVec2(std::round(corner.x + em(0.4F + rows[row].depth)),
                          std::round(corner.y + em(0.5F) + down));
        };
        const ImU32 line = color::faded(color::kDim, 0.7F);
        for (size_t below = index;
             below < rows.size() && (below == index || rows[below].parent_row); ++below) {
            const std::optional<size_t> parent = rows[below].parent_row;
            if (!parent || *parent > index) continue;
            canvas.AddLine(point(*parent, *parent == index ? 0 : -half),
                           point(*parent, below == index ? 0 : half), line);
            if (below == index) canvas.AddLine(point(*parent, 0), point(index, 0), line);
        }
        canvas.AddCircleFilled(point(index, 0) + ImVec2(0.5F, 0.5F), em(0.23F), ink);
    }

    void draw_naming() {
        if (!begin_dialog("Name the branch", {em(30), 0})) return;
        if (std::exchange(naming_->is_new, false)) ImGui::SetKeyboardFocusHere();
        bool accepts = text_field("##name", "Leave it empty for no name", naming_->name);
        accepts |= ImGui::Button("OK", {em(6), 0});
        ImGui::SameLine();
        if (accepts) {
            change([id = naming_->id, name = std::string(trim(naming_->name))](
                       history::Tree& tree) { tree.rename(id, name); });
        }
        if (cancel_button() || accepts) naming_.reset();
        end_dialog(!naming_);
    }

    void draw_removing() {
        if (!begin_dialog("Remove the branch", {em(30), 0})) return;
        const BranchId doomed = *removing_;
        const bool is_there = tree_.branches().contains(doomed);
        wrapped_text(fmt::format("{} will be lost, with any branches that grew from it.",
                                 is_there ? printable(tree_.branch(doomed).title()) : "It"));
        const bool accepts = ImGui::Button("Remove it", {em(7), 0});
        ImGui::SameLine();
        if (accepts) change([doomed](history::Tree& tree) { tree.remove(doomed); });
        if (cancel_button() || accepts || !is_there) removing_.reset();
        end_dialog(!removing_);
    }

    bool leads_to(BranchId ancestor, BranchId id) const {
        return std::ranges::any_of(tree_.path_of(id), [=](const history::Tree::Stretch& stretch) {
            return stretch.branch->id == ancestor;
        });
    }

    // If the two are being compared, they change places.
    void go_to(BranchId id) {
        app_.later([this, id] {
            if (compared_.branch() && compared_.branch()->id == id)
                compared_.choose(tree_.current().id);
            session_.runner().pause();
            app_.switch_to(id);
        });
    }

    void change(std::function<void(history::Tree&)> work) {
        app_.later([this, work = std::move(work)] {
            session_.history().rearrange(work, session_.cycle(), nullptr);
        });
    }

    App& app_;
    session::Session& session_;
    const history::Tree& tree_;
    BranchChoice& compared_;
    BranchId selected_ = 0;
    BranchId followed_ = 0;  // the selection moves with the game
    bool lists_all_ = false;
    std::optional<Naming> naming_;
    std::optional<BranchId> removing_;
};

}  // namespace

std::unique_ptr<Panel> make_branches_panel(App& app, BranchChoice& compared) {
    return std::make_unique<BranchesPanel>(app, compared);
}

}  // namespace ringside::window
