#include "window/shell/messages.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstdio>
#include <exception>
#include <utility>

#include "debugger/text.h"
#include "window/widgets/imgui_versions.h"
#include "window/widgets/probe.h"
#include "window/widgets/widgets.h"

namespace ringside::window {

void Messages::say(std::string words) { add({std::move(words), color::kAccent, 3}); }

void Messages::warn(std::string words) { add({std::move(words), color::kWarning, 10}); }

void Messages::fail(std::string words) {
    // The terminal, if it is still there, keeps what goes wrong as the window closes.
    const bool is_new = std::ranges::count(notes_, printable(words), &Note::words) == 0;
    if (is_new) std::fputs(fmt::format("ringside: {}\n", printable(words)).c_str(), stderr);
    add({std::move(words), color::kBad, 15});
}

bool Messages::attempt(const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (const std::exception& error) {
        fail(error.what());
        return false;
    }
}

void Messages::add(Note note) {
    constexpr size_t kMostAtOnce = 4;
    note.words = printable(note.words);
    // Plain news replaces plain news; warnings and failures stay to be read.
    std::erase_if(notes_, [&](const Note& old) {
        return old.words == note.words || (old.ink == color::kAccent && note.ink == old.ink);
    });
    if (notes_.size() == kMostAtOnce) notes_.erase(notes_.begin());
    notes_.push_back(std::move(note));
}

void Messages::draw(ImVec2 bottom_right) {
    const ImVec2 padding(em(0.8F), em(0.5F));
    const float wrap = std::min(em(38), bottom_right.x - em(3));
    ImDrawList& canvas = *ImGui::GetForegroundDrawList();
    std::string all;
    for (Note& note : notes_) {
        all += note.words + '\n';
        want_letters(note.words);
        const char* words = note.words.c_str();
        const ImVec2 size = ImGui::CalcTextSize(words, nullptr, false, wrap) + padding * 2;
        const ImVec2 corner = bottom_right - size;
        canvas.AddRectFilled(corner, bottom_right, color::kRaised, em(0.3F));
        canvas.AddRect(corner, bottom_right, note.ink, em(0.3F));
        canvas.AddText(nullptr, 0, corner + padding, color::kText, words, nullptr, wrap);

        // Pointing at a note keeps it, and a click dismisses it.
        if (!ImGui::IsMouseHoveringRect(corner, bottom_right, false)) {
            note.seconds_left -= std::min(ImGui::GetIO().DeltaTime, 0.25F);
        } else if (ImGui::IsMouseClicked(ImGuiMouseButton_Left)) {
            note.seconds_left = 0;
        }
        bottom_right.y = corner.y - em(0.4F);
    }
    probe::fact("messages", all);
    std::erase_if(notes_, [](const Note& note) { return note.seconds_left <= 0; });
}

}  // namespace ringside::window
