#include "window/shell/unsaved_dialog.h"

#include "debugger/text.h"
#include "window/widgets/widgets.h"

namespace ringside::window {

UnsavedDialog::Answer UnsavedDialog::draw() {
    if (!is_open() || !begin_dialog("Not everything is saved", {em(38), 0})) return Answer::None;
    for (const std::string& problem : problems_) wrapped_text(printable(problem), color::kBad);
    wrapped_text("Mend that and try again, or cancel and export your work to another place.");
    ImGui::Spacing();
    Answer answer = Answer::None;
    if (ImGui::Button("Try again")) answer = Answer::TryAgain;
    ImGui::SameLine();
    if (ImGui::Button("Go on without saving")) answer = Answer::Lose;
    ImGui::SameLine();
    if (cancel_button() || answer != Answer::None) problems_.clear();
    end_dialog(!is_open());
    return answer;
}

}  // namespace ringside::window
