#include "window/inspect/note_dialog.h"

#include <fmt/core.h>

#include <utility>

#include "debugger/text.h"
#include "window/widgets/widgets.h"

namespace ringside::window {

void NoteDialog::open(std::string_view what, std::string_view place, session::Notes& notes,
                      scripts::Position position) {
    question_ = {fmt::format("{} for {}", what, place), &notes, position,
                 session::note_at(notes, position)};
}

void NoteDialog::draw() {
    if (!question_ || !begin_dialog(question_->title, {em(30), 0})) return;
    if (std::exchange(question_->is_new, false)) ImGui::SetKeyboardFocusHere();
    bool accepts = text_field("##note", "Leave it empty to remove it", question_->answer);
    accepts |= ImGui::Button("OK", {em(6), 0});
    ImGui::SameLine();
    const bool closes = cancel_button() || accepts;
    end_dialog(closes);
    if (accepts) {
        question_->notes->erase(question_->position);
        const std::string_view answer = trim(question_->answer);
        if (!answer.empty()) question_->notes->emplace(question_->position, answer);
    }
    if (closes) question_.reset();
}

}  // namespace ringside::window
