#include "window/inspect/inspector.h"

#include <string>

#include "debugger/analysis.h"
#include "window/inspect/inspect.h"
#include "window/scripts/script_panes.h"
#include "window/shell/app.h"
#include "window/widgets/imgui_versions.h"
#include "window/widgets/probe.h"
#include "window/widgets/widgets.h"

namespace ringside::window {

Inspector::Inspector(App& app, const analysis::Ledger& ledger, ScriptPanes& panes,
                     session::Workspace& workspace)
    : app_(app), panes_(panes), workspace_(workspace), ledger_(ledger) {}

void Inspector::go_to(const analysis::Act& act) {
    app_.later([this, act] {
        app_.session().runner().seek_cycle(act.cycle);
        if (act.line) reveal(*act.line);
    });
}

const scripts::Line* Inspector::selected_line() const {
    const std::optional<scripts::Position> position = panes_.selection();
    return position ? app_.session().listing().find(*position) : nullptr;
}

const scripts::Script* Inspector::selected_script() const {
    const scripts::Line* line = selected_line();
    return line ? app_.session().listing().script_of(line->position, line->base) : nullptr;
}

void Inspector::add_line_action(const char* path, const char* shortcut,
                                const std::function<void(const scripts::Line&)>& run) {
    app_.actions.add({.path = path,
                      .shortcut = shortcut,
                      .run = [this, run] { run(*selected_line()); },
                      .enabled = [this] { return selected_line() != nullptr; }});
}

const char* Inspector::shortcut(std::string_view path) const {
    const Action* action = app_.actions.find(path);
    return action ? app_.actions.shortcut(*action).c_str() : nullptr;
}

ImU32 Inspector::begin_row(const analysis::Act& act, std::string_view probe_name) {
    // A write lands within its instruction, and the console stops only after that.
    constexpr uint64_t kLongestInstruction = 8;
    const uint64_t now = app_.session().cycle();
    const ImU32 ink = act.cycle > now ? color::faded(color::kDim, 0.7F) : color::kText;
    if (row_button(act.cycle <= now && now < act.cycle + kLongestInstruction, probe_name))
        go_to(act);
    text(std::to_string(app_.shown_frame(act.frame)), ink);
    cell(analysis::clock_text(app_.profile(), act.clock), ink);
    return ink;
}

InspectorPanel::InspectorPanel(App& app, Inspector& inspector)
    : app_(app), session_(app.session()), inspector_(inspector) {}

ImU32 request_color(analysis::Request::State state) {
    constexpr ImU32 kInks[] = {color::kCurrent, color::kGood, color::kBad};
    return kInks[static_cast<size_t>(state)];
}

void draw_rows(const char* id, std::initializer_list<Column> columns, size_t count,
               const std::function<void(size_t)>& draw_row, std::optional<size_t> scroll_to) {
    constexpr auto kFlags = ImGuiTableFlags_ScrollY | ImGuiTableFlags_RowBg |
                            ImGuiTableFlags_Resizable | ImGuiTableFlags_NoSavedSettings |
                            ImGuiTableFlags_NoBordersInBody | ImGuiTableFlags_PadOuterX;
    if (!ImGui::BeginTable(id, static_cast<int>(columns.size()), kFlags)) return;
    ImGui::TableSetupScrollFreeze(0, 1);
    for (const Column& column : columns) {
        ImGui::TableSetupColumn(
            column.name,
            column.ems > 0 ? ImGuiTableColumnFlags_WidthFixed : ImGuiTableColumnFlags_WidthStretch,
            em(column.ems));
    }
    ImGui::TableHeadersRow();
    const float row_height = em() + 2 * ImGui::GetStyle().CellPadding.y;
    if (scroll_to) ImGui::SetScrollY((*scroll_to + 4) * row_height - ImGui::GetWindowHeight());
    ImGuiListClipper clipper;
    for (clipper.Begin(static_cast<int>(count)); clipper.Step();) {
        for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; row++) {
            ImGui::TableNextRow();
            ImGui::PushID(row);
            draw_row(row);
            ImGui::PopID();
        }
    }
    ImGui::EndTable();
}

void cell(std::string_view words, ImU32 ink) {
    if (ImGui::TableNextColumn()) fitted_text(words, ink);
}

void mono_cell(std::string_view words, ImU32 ink) {
    const WithFont font(Font::Mono);
    cell(words, ink);
}

bool small_checkbox(const char* label, bool& value) {
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, ImVec2());
    const bool changed = ImGui::Checkbox(label, &value);
    ImGui::PopStyleVar();
    return changed;
}

bool row_button(bool is_selected, std::string_view probe_name) {
    ImGui::TableNextColumn();
    const ImVec2 start = ImGui::GetCursorPos();
    bool clicked = false;
    allowing_overlap([&] {
        clicked = ImGui::Selectable("##row", is_selected, ImGuiSelectableFlags_SpanAllColumns);
    });
    probe::mark(probe_name);
    ImGui::SetCursorPos(start);
    return clicked;
}

}  // namespace ringside::window
