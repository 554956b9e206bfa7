// Offers the edits that were made when the game was open before.
#include <fmt/format.h>

#include "window/editing/editing.h"
#include "window/editing/script_editor.h"
#include "window/shell/app.h"
#include "window/widgets/probe.h"
#include "window/widgets/widgets.h"

namespace ringside::window {
namespace {

class EarlierEditsDialog : public Feature {
public:
    EarlierEditsDialog(App& app, ScriptEditor& editor) : app_(app), editor_(editor) {
        app.actions.add({.path = "Edit/Earlier edits…",
                         .run = [this] { is_open_ = true; },
                         .enabled = [this] { return !offered().empty(); }});
    }

    void update() override {
        if (!is_open_ || !begin_dialog("Earlier edits", {em(40), 0})) return;
        wrapped_text("These are kept until you restore or discard them.", color::kDim);
        const std::vector<const game::EarlierEdits*> all = offered();
        for (size_t i = 0; i < all.size(); ++i) {
            ImGui::PushID(static_cast<int>(i));
            draw_row(*all[i], i + 1);
            ImGui::PopID();
        }
        ImGui::Separator();
        is_open_ = !cancel_button("Close") && !all.empty();
        if (!is_open_) to_discard_.clear();
        end_dialog(!is_open_);
    }

    void draw_status() override {
        if (offered().empty()) return;
        ImGui::SameLine();
        if (link("Earlier edits…", color::kWarning)) is_open_ = true;
        tooltip("Edits that you made before are kept, and are not in the running game");
    }

private:
    std::vector<const game::EarlierEdits*> offered() const {
        return editor_.edits().stored.offered();
    }

    void draw_row(const game::EarlierEdits& edits, size_t number) {
        const size_t size = edits.changes.size();
        const size_t clashes =
            analysis::count_of(analysis::ChangeFit::Clashes, edits.changes, *app_.game().rom);
        ImGui::Separator();
        ImGui::AlignTextToFramePadding();
        text(fmt::format("{}: {} byte{}", time_text(edits.written), size, size == 1 ? "" : "s"));
        ImGui::SameLine(em(22));
        if (ImGui::Button(clashes > 0 ? "Restore anyway" : "Restore", {em(9), 0})) {
            app_.later([this, file = edits.file] { editor_.restore(file); });
        }
        probe::mark(fmt::format("restore edits {}", number));
        ImGui::SameLine();
        const bool is_sure = to_discard_ == edits.file;
        if (ImGui::Button(is_sure ? "For good?" : "Discard", {-1, 0})) {
            to_discard_ = edits.file;
            if (is_sure) app_.later([this, file = edits.file] { editor_.discard(file); });
        }
        probe::mark(fmt::format("discard edits {}", number));
        if (clashes == 0) return;
        wrapped_text(fmt::format("The ROM has since changed under {} of them.", clashes),
                     color::kWarning);
    }

    App& app_;
    ScriptEditor& editor_;
    std::filesystem::path to_discard_;  // the first click asks, and the second does it
    bool is_open_ = false;
};

}  // namespace

std::unique_ptr<Feature> make_earlier_edits(App& app, ScriptEditor& editor) {
    return std::make_unique<EarlierEditsDialog>(app, editor);
}

}  // namespace ringside::window
