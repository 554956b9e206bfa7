// What the script panes show beside a line: how often it has run, and the user's label and comment.
#include <fmt/format.h>

#include <map>
#include <string>

#include "debugger/analysis.h"
#include "window/inspect/inspect.h"
#include "window/inspect/inspector.h"
#include "window/inspect/note_dialog.h"
#include "window/scripts/script_panes.h"
#include "window/shell/app.h"
#include "window/widgets/widgets.h"

namespace ringside::window {
namespace {

constexpr const char* kLabelAction = "Debug/Label the selected line…";
constexpr const char* kCommentAction = "Debug/Comment on the selected line…";

class LineNotes : public Feature, public ScriptLineAid {
public:
    LineNotes(App& app, Inspector& inspector)
        : app_(app), inspector_(inspector), workspace_(inspector.workspace()) {
        inspector.panes().add_aid(*this);
        inspector_.add_line_action(kLabelAction, "Ctrl+L", [this](const scripts::Line& line) {
            ask("Label", workspace_.labels, line);
        });
        inspector_.add_line_action(kCommentAction, "Ctrl+K", [this](const scripts::Line& line) {
            ask("Comment", workspace_.comments, line);
        });
        app.actions.add_toggle("Debug/Show coverage and hit counts", "Ctrl+H", shows_counts_);
    }

    void update() override { dialog_.draw(); }

    // A bar down the margin's edge marks the lines that have run.
    void draw_margin(const scripts::Line& line, ImVec2 min, ImVec2 max) override {
        if (!shows_counts_ || runs_of(line) == 0) return;
        ImGui::GetWindowDrawList()->AddRectFilled(min, {min.x + em(0.12F), max.y},
                                                  color::faded(color::kGood, 0.6F));
    }

    std::string note(const scripts::Line& line) override {
        const uint64_t runs = runs_of(line);
        if (!shows_counts_ || runs == 0) return {};
        return runs < 10'000 ? fmt::format("×{}", runs) : fmt::format("×{}k", runs / 1000);
    }

    std::string details(const scripts::Line& line) override {
        if (!analysis::is_traceable(line)) return {};
        const uint64_t runs = runs_of(line);
        if (runs == 0) return "It has never run.";
        return runs == 1 ? "It has run once." : fmt::format("It has run {} times.", runs);
    }

    std::string label(const scripts::Line& line) override {
        return session::note_at(workspace_.labels, line.position);
    }
    std::string comment(const scripts::Line& line) override {
        return session::note_at(workspace_.comments, line.position);
    }

    void draw_line_menu(const scripts::Line& line) override {
        if (ImGui::MenuItem("Label…", inspector_.shortcut(kLabelAction))) {
            ask("Label", workspace_.labels, line);
        }
        if (ImGui::MenuItem("Comment…", inspector_.shortcut(kCommentAction))) {
            ask("Comment", workspace_.comments, line);
        }
        ImGui::Separator();
    }

private:
    uint64_t runs_of(const scripts::Line& line) const {
        return app_.session().history().journal().runs_of(line.position);
    }

    void ask(std::string_view what, session::Notes& notes, const scripts::Line& line) {
        dialog_.open(what, app_.profile().layout.text(line.position), notes, line.position);
    }

    App& app_;
    Inspector& inspector_;
    session::Workspace& workspace_;
    bool shows_counts_ = true;
    NoteDialog dialog_;
};

}  // namespace

std::unique_ptr<Feature> make_line_notes(App& app, Inspector& inspector) {
    return std::make_unique<LineNotes>(app, inspector);
}

}  // namespace ringside::window
