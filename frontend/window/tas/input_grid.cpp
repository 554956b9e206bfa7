#include "window/tas/input_grid.h"

#include <algorithm>
#include <cmath>
#include <string>
#include <utility>

#include "window/shell/app.h"
#include "window/tas/input_editing.h"
#include "window/widgets/imgui_versions.h"
#include "window/widgets/probe.h"
#include "window/widgets/widgets.h"

namespace ringside::window {

using analysis::Rows;

InputGrid::InputGrid(App& app, InputEditing& editing, GridColumns& columns)
    : app_(app), editing_(editing), editor_(editing.editor()), columns_(columns) {}

void InputGrid::draw() {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImVec2 room = ImGui::GetContentRegionAvail();
    if (room.x < em(4) || room.y < em(4)) return;
    {
        const WithFont font(Font::Mono);
        const float row_height = std::round(em(1.25F));
        const float heading = 2 * row_height;
        const ImVec2 size(room.x - std::round(em(1.2F)), room.y);
        whole_rows_ = std::max(static_cast<int>((size.y - heading) / row_height), 1);
        scroll_to_what_moved();
        draw_scrollbar(corner + ImVec2(size.x + 2, heading),
                       {room.x - size.x - 2, size.y - heading});

        ImGui::SetCursorScreenPos(corner);
        ImGui::InvisibleButton("grid", size);
        if (ImGui::IsItemHovered()) scroll_by(std::lround(-3 * ImGui::GetIO().MouseWheel));
        const Rows rows{top_row_, whole_rows_ + 1};
        GridView view{columns_.arrange(corner.x, size.x, rows), rows, corner.y + heading,
                      row_height};
        gather_notes(rows);
        heed_mouse(view);

        ImGui::PushClipRect(corner, corner + size, true);
        const GridRows drawn(app_, editing_, columns_, view);
        drawn.draw();
        ImGui::PopClipRect();
        const auto first_note = std::ranges::find_if(view.columns, [](const GridColumn& column) {
            return column.kind > GridColumn::Kind::Input;
        });
        if (view.hovered_row && !drag_ && ImGui::GetMousePos().x >= first_note->left &&
            is_pointer_resting()) {
            tooltip(drawn.story_of(*view.hovered_row));
        }
    }
    draw_menu();
    if (entry_) draw_entry();
}

// Idle rows follow the last, to paint on.
uint64_t InputGrid::last_top_row() const {
    const uint64_t end = std::max(editor_.end_row(), editor_.cursor());
    return std::max(end - std::min<uint64_t>(end, 2), editor_.first_row());
}

void InputGrid::scroll_by(int64_t rows) {
    top_row_ = std::clamp<int64_t>(top_row_ + rows, editor_.first_row(), last_top_row());
}

void InputGrid::scroll_to_what_moved() {
    const uint64_t cursor = editor_.cursor();
    const bool has_moved = std::exchange(followed_, cursor) != cursor;
    std::optional<uint64_t> wanted = std::exchange(editing_.row_to_show, std::nullopt);
    const bool follows = !wanted && has_moved && follows_cursor && !drag_;
    if (follows) wanted = cursor;
    int64_t distance = 0;
    if (wanted) {
        const auto place = static_cast<int64_t>(*wanted - top_row_);
        const auto height = static_cast<int64_t>(whole_rows_);
        if (place < 0 || place >= height) distance = place - height / 2;
        // As the game plays or steps, the rows slide under the cursor and do not jump.
        if (follows && place > -height / 2 && place < height * 3 / 2) {
            distance = place - std::clamp(place, height / 8, height * 2 / 3);
        }
    }
    scroll_by(distance);
}

// ImGui's own would lose rows, as it counts pixels in a float. This one also maps the movie.
void InputGrid::draw_scrollbar(ImVec2 corner, ImVec2 size) {
    const uint64_t first = editor_.first_row();
    const auto all = static_cast<double>(last_top_row() + whole_rows_ - first);
    ImGui::SetCursorScreenPos(corner);
    ImGui::InvisibleButton("map", size);
    probe::mark("map of the movie");
    if (ImGui::IsItemActive()) {
        const double middle = first + all * (ImGui::GetMousePos().y - corner.y) / size.y;
        scroll_by(std::llround(middle - whole_rows_ / 2.0 - top_row_));
    }
    const auto band = [&](uint64_t from, uint64_t to, float least, ImU32 ink) {
        const auto y = [&](uint64_t row) {
            return std::round(size.y * float((std::max(row, first) - first) / all));
        };
        const float height = std::min(std::max(y(to) - y(from), least), size.y);
        const ImVec2 start = corner + ImVec2(0, std::min(y(from), size.y - height));
        ImGui::GetWindowDrawList()->AddRectFilled(start, start + ImVec2(size.x, height), ink);
    };
    band(first, first, size.y, color::kBackdrop);
    band(first, app_.session().history().tree().current().end.frame, 0,
         color::faded(color::kGood, 0.16F));
    const formats::Markers& markers = editor_.movie().markers;
    const auto rows_a_pixel = static_cast<uint64_t>(all / size.y);
    for (auto marker = markers.begin(); marker != markers.end();
         marker = markers.upper_bound(marker->first + rows_a_pixel)) {
        band(marker->first, marker->first, 1, color::kLabel);
    }
    band(top_row_, top_row_ + whole_rows_, em(0.6F), color::faded(color::kText, 0.3F));
    band(editor_.cursor(), editor_.cursor(), 2, color::kCurrent);
}

// After an edit the result shows at once. Scrolling and playing spread the work over pictures.
void InputGrid::gather_notes(Rows rows) {
    constexpr uint64_t kFramesAfterEdit = 400;
    constexpr uint64_t kFramesOtherwise = 12;
    analysis::FrameNotes& notes = columns_.notes();
    const bool is_still = !app_.session().runner().is_running() && !editor_.is_catching_up();
    const uint64_t effort = notes.is_stale() && is_still ? kFramesAfterEdit : kFramesOtherwise;
    if (!notes.gather(rows.first - std::min<uint64_t>(rows.first, 1), rows.end(), effort)) {
        app_.keep_awake();
    }
}

void InputGrid::heed_mouse(GridView& view) {
    const ImVec2 mouse = ImGui::GetMousePos();
    if (!ImGui::IsItemHovered() && !drag_) return;
    const float place = std::floor((mouse.y - view.top) / view.row_height);
    const uint64_t row =
        view.rows.first + static_cast<uint64_t>(std::clamp<float>(place, 0, whole_rows_));
    if (!drag_) {
        const auto column = std::ranges::find_if(
            view.columns, [&](const GridColumn& each) { return mouse.x < each.left + each.width; });
        if (column == view.columns.end() || place < -1) return;
        if (place < 0) return click_heading(*column);
        view.hovered_row = row;
        if (ImGui::IsMouseClicked(ImGuiMouseButton_Right)) {
            if (!editing_.selection || !editing_.selection->has(row)) editing_.selection = {row};
            ImGui::OpenPopup("rows");
        }
        if (ImGui::IsItemActivated()) begin_drag(*column, row);
    }
    if (!drag_) return;
    if (place < 0 || place > whole_rows_) {
        scroll_by(place < 0 ? -1 : 1);
        app_.keep_awake();
    }
    view.hovered_row = row;
    drag_to(row, view);
    if (ImGui::IsItemActive()) return;
    if (view.stroke) paint(*view.stroke);
    drag_.reset();
}

void InputGrid::begin_drag(const GridColumn& column, uint64_t row) {
    using enum GridColumn::Kind;
    if (ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left) && column.kind != Cursor) {
        if (column.kind == Frame || column.kind == Events) return editing_.ask_for_marker(row);
        if (column.kind != Input) return editing_.visit(row);
        const analysis::InputColumn& input = columns_.inputs()[column.index];
        if (!input.is_button()) {
            entry_ = {column.index, {row}, input.at(editor_.movie(), row)};
            return;
        }
    }
    const bool selects = column.kind != Input && column.kind != Cursor;
    if (selects && !(ImGui::GetIO().KeyShift && editing_.selection)) anchor_ = row;
    drag_ = {column, row};
}

void InputGrid::drag_to(uint64_t row, GridView& view) {
    if (drag_->column.kind == GridColumn::Kind::Cursor) {
        if (row != editor_.cursor()) app_.later([this, row] { editor_.go_to(row); });
        followed_ = row;
        editing_.selection.reset();
    } else if (drag_->column.kind != GridColumn::Kind::Input) {
        editing_.selection = Rows::between(anchor_, row);
    } else if (drag_->column.index < columns_.inputs().size()) {
        const analysis::InputColumn& input = columns_.inputs()[drag_->column.index];
        const int first_value = input.at(editor_.movie(), drag_->from);
        const bool alternates = input.is_button() && ImGui::GetIO().KeyShift;
        const int value = !input.is_button() ? first_value : alternates || first_value == 0;
        view.stroke = {drag_->column.index, value, Rows::between(drag_->from, row),
                       alternates ? 2U : 1U};
    }
}

void InputGrid::click_heading(const GridColumn& column) {
    if (column.kind != GridColumn::Kind::Input) return tooltip(column.title);
    const analysis::InputColumn& input = columns_.inputs()[column.index];
    tooltip(input.name + ". Click to set it in the selected frames.");
    if (!ImGui::IsItemActivated()) return;
    const Rows rows = editing_.rows();
    const int first_value = input.at(editor_.movie(), rows.first);
    if (input.is_button()) {
        const bool alternates = ImGui::GetIO().KeyShift;
        paint({column.index, alternates || first_value == 0, rows, alternates ? 2U : 1U});
    } else {
        entry_ = {column.index, rows, first_value};
    }
}

void InputGrid::paint(const Stroke& stroke) {
    app_.later([this, stroke, input = columns_.inputs().at(stroke.input)] {
        editor_.paint(stroke.rows, input, stroke.value, stroke.period);
    });
}

void InputGrid::draw_menu() {
    if (!ImGui::BeginPopup("rows")) return;
    if (ImGui::MenuItem("Go to this frame")) editing_.visit(editing_.rows().first);
    for (const Action& action : app_.actions.all()) {
        if (!action.path.starts_with(kRowsMenu) && action.path != kMarkAction) continue;
        if (action.starts_group) ImGui::Separator();
        app_.actions.menu_item(action);
    }
    ImGui::EndPopup();
}

void InputGrid::draw_entry() {
    const analysis::InputColumn& input = columns_.inputs().at(entry_->input);
    if (!begin_dialog(input.group + ": " + input.name, {em(20), 0})) return;
    if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
    ImGui::InputInt(("0 to " + std::to_string(input.most)).c_str(), &entry_->value);
    const bool accepts = ImGui::Button("OK", {em(6), 0}) || key_pressed(ImGuiKey_Enter);
    ImGui::SameLine();
    if (accepts) paint({entry_->input, entry_->value, entry_->rows});
    if (cancel_button() || accepts) entry_.reset();
    end_dialog(!entry_);
}

}  // namespace ringside::window
