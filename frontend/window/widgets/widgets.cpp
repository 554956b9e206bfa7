#include "window/widgets/widgets.h"

#include <fmt/chrono.h>
#include <imgui_internal.h>
#include <imgui_stdlib.h>

#include <algorithm>
#include <chrono>
#include <cmath>

#include "window/widgets/imgui_versions.h"

namespace ringside::window {

ImVec2 text_size(std::string_view words) {
    if (words.empty()) return {0, em()};
    want_letters(words);
    return ImGui::CalcTextSize(words.data(), words.data() + words.size());
}

std::string elided(std::string_view words, float width) {
    if (text_size(words).x <= width) return std::string(words);
    const char* end = words.data();
    ImGui::GetFont()->CalcTextSizeA(em(), std::max(width - text_size("…").x, 1.0F), 0, words.data(),
                                    words.data() + words.size(), &end);
    return std::string(words.data(), end) + "…";
}

std::string whole_label(std::string_view words) {
    want_letters(words);
    std::string label;
    for (const char letter : words) {
        if (letter == '#' && label.ends_with('#')) label += '\r';  // which ImGui passes over
        label += letter;
    }
    return label;
}

std::string time_text(std::filesystem::file_time_type time) {
    using namespace std::chrono;
    const auto when = time_point_cast<seconds>(file_clock::to_sys(time));
    const std::time_t moment = system_clock::to_time_t(when);
    const std::tm* local = std::localtime(&moment);
    return local ? fmt::format("{:%d %b %H:%M}", *local) : "";
}

void text(std::string_view words, ImU32 ink) {
    if (words.empty()) words = "";  // ImGui takes no null pointer
    want_letters(words);
    ImGui::PushStyleColor(ImGuiCol_Text, ink);
    ImGui::TextUnformatted(words.data(), words.data() + words.size());
    ImGui::PopStyleColor();
}

void mono_text(std::string_view words, ImU32 ink) {
    const WithFont font(Font::Mono);
    text(words, ink);
}

void wrapped_text(std::string_view words, ImU32 ink) {
    ImGui::PushTextWrapPos();
    text(words, ink);
    ImGui::PopTextWrapPos();
}

void fitted_text(std::string_view words, ImU32 ink) {
    const std::string shown = elided(words, ImGui::GetContentRegionAvail().x);
    text(shown, ink);
    if (shown != words) tooltip(words);
}

ImVec2 draw_text(ImVec2 position, std::string_view words, ImU32 ink) {
    if (words.empty()) return position;
    ImGui::GetWindowDrawList()->AddText(position, ink, words.data(), words.data() + words.size());
    return {position.x + text_size(words).x, position.y};
}

void heading(std::string_view words) {
    const WithFont font(Font::Bold);
    text(words, color::kDim);
}

void placeholder(std::string_view words) {
    const ImVec2 room = ImGui::GetContentRegionAvail();
    const float width = std::max(std::min(room.x, em(30)), em());
    const ImVec2 size =
        ImGui::CalcTextSize(words.data(), words.data() + words.size(), false, width);
    const ImVec2 margin = (room - size) * 0.5F;
    ImGui::SetCursorPos(ImGui::GetCursorPos() +
                        ImVec2(std::floor(margin.x), std::floor(std::max(margin.y, 0.0F))));
    ImGui::PushTextWrapPos(ImGui::GetCursorPosX() + width);
    text(words, color::kDim);
    ImGui::PopTextWrapPos();
}

void tooltip(std::string_view words) {
    if (words.empty() || !ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled)) return;
    if (ImGui::IsItemActive() && ImGui::GetIO().WantTextInput) return;  // it would hide the results
    const WithFont font(Font::Text);
    ImGui::BeginTooltip();
    ImGui::PushTextWrapPos(em(32));
    text(words);
    ImGui::PopTextWrapPos();
    ImGui::EndTooltip();
}

bool is_pointer_resting() { return ImGui::GetCurrentContext()->HoveredIdNotActiveTimer > 0.6F; }

bool link(std::string_view words, ImU32 ink) {
    text(words, ink);
    if (!ImGui::IsItemHovered()) return false;
    const ImVec2 end = ImGui::GetItemRectMax();
    ImGui::GetWindowDrawList()->AddLine({ImGui::GetItemRectMin().x, end.y}, end, ink);
    ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    return ImGui::IsMouseClicked(ImGuiMouseButton_Left);
}

void badge(std::string_view words, ImU32 ink, float least_width) {
    const float margin = std::round(em(0.35F));
    // Invisible text places the pill on the line's baseline.
    text(" ", 0);
    const ImVec2 corner = ImGui::GetItemRectMin();
    const ImVec2 size(std::max(text_size(words).x + 2 * margin, least_width), em());
    ImGui::SameLine(0, 0);
    ImGui::SetCursorScreenPos({corner.x, ImGui::GetCursorScreenPos().y});
    ImGui::Dummy(size);
    ImGui::GetWindowDrawList()->AddRectFilled(corner - ImVec2(0, 1), corner + size + ImVec2(0, 1),
                                              color::faded(ink, 0.18F), margin);
    draw_text(corner + ImVec2(std::floor((size.x - text_size(words).x) / 2), 0), words, ink);
}

void meter(float fraction, std::string_view caption, ImU32 ink, float width) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImVec2 size(width > 0 ? width : ImGui::GetContentRegionAvail().x, em());
    ImGui::Dummy(size);
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    canvas.AddRectFilled(corner, corner + size, color::kRaised, em(0.2F));
    if (fraction > 0) {
        canvas.AddRectFilled(corner, corner + ImVec2(size.x * std::min(fraction, 1.0F), size.y),
                             color::faded(ink, 0.55F), em(0.2F));
    }
    draw_text(corner + ImVec2(em(0.4F), 0), caption);
}

bool text_field(const char* id, const char* hint, std::string& value, float width) {
    want_letters(value);
    ImGui::SetNextItemWidth(width > 0 ? width : -1);
    return ImGui::InputTextWithHint(id, hint, &value, ImGuiInputTextFlags_EnterReturnsTrue);
}

void same_line_if_fits(float width) {
    ImGui::SameLine();
    if (ImGui::GetContentRegionAvail().x < width) ImGui::NewLine();
}

bool selectable_row(std::string_view words, bool is_selected, ImU32 ink) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const std::string shown = elided(words, ImGui::GetContentRegionAvail().x);
    ImGui::PushID(words.data(), words.data() + words.size());
    const bool clicked =
        ImGui::Selectable("##row", is_selected, ImGuiSelectableFlags_DontClosePopups);
    ImGui::PopID();
    draw_text(corner, shown, ink);
    return clicked;
}

bool begin_dialog(const std::string& title, ImVec2 size) {
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    const std::string label = whole_label(title);
    if (!ImGui::IsPopupOpen(label.c_str())) {
        const ImGuiWindow* other = ImGui::GetTopMostPopupModal();
        if (other && other->WasActive) return false;
        ImGui::OpenPopup(label.c_str());
    }
    ImGui::SetNextWindowPos(screen * 0.5F, ImGuiCond_Always, {0.5F, 0.5F});
    ImGui::SetNextWindowSize({std::min(size.x, screen.x), std::min(size.y, screen.y)});
    constexpr auto kFlags = ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove;
    if (!ImGui::BeginPopupModal(label.c_str(), nullptr, kFlags)) return false;
    // Dear ImGui 1.86 aborts if a tooltip or a window appears in a dialog's first picture.
    ImGui::GetCurrentWindow()->WasActive = true;
    return true;
}

void end_dialog(bool closes) {
    if (closes) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
}

bool is_dialog_open() { return ImGui::GetTopMostPopupModal() != nullptr; }

void close_menus_on_escape() {
    if (key_pressed(ImGuiKey_Escape)) ImGui::ClosePopupsExceptModals();
}

bool cancel_button(const char* label) {
    return ImGui::Button(label, {em(6), 0}) || key_pressed(ImGuiKey_Escape);
}

}  // namespace ringside::window
