// Editing a line of a script pane where it stands.
#include <optional>
#include <string>
#include <utility>

#include "debugger/text.h"
#include "window/editing/editing.h"
#include "window/editing/script_editor.h"
#include "window/scripts/script_panes.h"
#include "window/shell/app.h"
#include "window/widgets/probe.h"
#include "window/widgets/widgets.h"

namespace ringside::window {
namespace {

class LineEditor : public Feature, public ScriptLineAid {
public:
    LineEditor(App& app, ScriptPanes& panes, ScriptEditor& editor)
        : app_(app), panes_(panes), editor_(editor) {
        panes.add_aid(*this);
        for (const Command& command : kCommands) {
            app.actions.add({.path = std::string("Edit/") + command.name,
                             .shortcut = command.shortcut,
                             .run = [this, &command] { begin(*selected_line(), command.kind); },
                             .enabled = [this] { return selected_line() != nullptr; }});
        }
    }

    // The field goes when its line leaves the screen.
    void update() override {
        if (draft_ && ++draft_->pictures_unseen > 3) draft_.reset();
        if (draft_) app_.keep_awake();
    }

    void on_double_click(const scripts::Line& line) override {
        app_.later([this, line] { begin(line, Kind::Replace); });
    }

    void draw_line_menu(const scripts::Line& line) override {
        for (const Command& command : kCommands) {
            const Action& action = *app_.actions.find(std::string("Edit/") + command.name);
            if (!ImGui::MenuItem(command.name, app_.actions.shortcut(action).c_str())) continue;
            app_.later([this, line, &command] { begin(line, command.kind); });
        }
        ImGui::Separator();
    }

    bool draw_instead(const scripts::Line& line) override {
        // Two panes may show the same line.
        if (!draft_ || draft_->line.position != line.position || draft_->pictures_unseen == 0) {
            return false;
        }
        draft_->pictures_unseen = 0;
        if (std::exchange(draft_->wants_focus, false)) ImGui::SetKeyboardFocusHere();
        ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {2, 1});
        const bool is_entered = text_field(
            "##draft", draft_->kind == Kind::Insert ? "the new line" : "empty deletes it",
            draft_->text);
        ImGui::PopStyleVar();
        if (ImGui::IsItemActive()) probe::mark("line field");
        if (ImGui::IsItemEdited()) draft_->problem.clear();
        const bool is_left = ImGui::IsItemDeactivated();
        if (!draft_->problem.empty()) draw_problem();
        if (is_entered) {
            app_.later([this] { commit(); });
        } else if (is_left) {
            draft_.reset();
        }
        return true;
    }

private:
    enum class Kind : uint8_t { Replace, Insert, Delete };

    struct Command {
        const char* name;
        const char* shortcut;
        Kind kind;
    };
    static constexpr Command kCommands[] = {
        {"Edit the line", "Ctrl+E", Kind::Replace},
        {"Insert a line before it", "Ctrl+N", Kind::Insert},
        {"Delete the line", "Ctrl+Delete", Kind::Delete},
    };

    struct Draft {
        scripts::Line line;
        Kind kind;
        std::string text;
        std::string problem{};
        bool wants_focus = true;
        int pictures_unseen = 0;
    };

    const scripts::Line* selected_line() const {
        const auto position = panes_.selection();
        if (!position) return nullptr;
        const scripts::Line* line = app_.session().listing().find(*position);
        return line ? line : app_.session().listing_of({}).find(*position);
    }

    void begin(scripts::Line line, Kind kind) {
        if (kind == Kind::Delete) return editor_.replace_line(line, "");
        // This holds the pane on the script while the game plays on.
        panes_.reveal(line.position);
        std::string text = kind == Kind::Insert ? "" : line.text;
        draft_ = Draft{std::move(line), kind, std::move(text)};
    }

    void commit() {
        if (!draft_) return;
        const bool inserts = draft_->kind == Kind::Insert;
        try {
            editor_.replace_line(draft_->line,
                                 inserts ? draft_->text + '\n' + draft_->line.text : draft_->text);
            draft_.reset();
        } catch (const scripts::SourceError& error) {
            draft_->problem = printable(error.problem.message);
            draft_->wants_focus = true;
        }
    }

    void draw_problem() const {
        const WithFont font(Font::Text);
        ImGui::SetNextWindowPos(ImGui::GetItemRectMin() - ImVec2(0, em(0.2F)), ImGuiCond_Always,
                                {0, 1});
        ImGui::SetNextWindowSize({std::max(ImGui::GetItemRectSize().x, em(14)), 0});
        ImGui::BeginTooltip();
        wrapped_text(draft_->problem, color::kBad);
        ImGui::EndTooltip();
    }

    App& app_;
    ScriptPanes& panes_;
    ScriptEditor& editor_;
    std::optional<Draft> draft_;
};

}  // namespace

std::unique_ptr<Feature> make_line_editor(App& app, ScriptPanes& panes, ScriptEditor& editor) {
    return std::make_unique<LineEditor>(app, panes, editor);
}

}  // namespace ringside::window
