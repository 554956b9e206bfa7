#include "window/what_if/strip_grid.h"

#include <algorithm>
#include <cmath>
#include <string>

#include "window/widgets/imgui_versions.h"
#include "window/widgets/probe.h"
#include "window/widgets/widgets.h"

namespace ringside::window {
namespace {

constexpr float kNameEms = 8.5F;

}  // namespace

StripGrid::StripGrid(int64_t first, int64_t last, float row_height, float right_margin)
    : first_(first),
      last_(last),
      row_height_(std::floor(row_height)),
      left_(ImGui::GetCursorScreenPos().x + em(kNameEms)) {
    const float width = ImGui::GetContentRegionAvail().x - em(kNameEms) - right_margin;
    cell_width_ = std::min(std::max(width, em()) / static_cast<float>(last - first + 1), em(1.5F));
    top_ = ImGui::GetCursorScreenPos().y;
    const float label_width = text_size(std::to_string(last)).x + em();
    const auto step = static_cast<int64_t>(std::ceil(label_width / cell_width_ / 10)) * 10;
    for (int64_t frame = first; frame <= last; ++frame) {
        if (frame % step != 0) continue;
        const ImVec2 corner = corner_of(frame);
        ImGui::GetWindowDrawList()->AddLine(corner, corner + ImVec2(0, em()), color::kLine);
        draw_text(corner + ImVec2(em(0.2F), 0), std::to_string(frame), color::kDim);
    }
    ImGui::Dummy({em(), em()});
}

std::optional<int64_t> StripGrid::add_row(std::string_view name) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    top_ = corner.y;
    draw_text(corner + ImVec2(0, std::floor((row_height_ - em()) / 2)),
              elided(name, em(kNameEms - 0.3F)));
    ImGui::Dummy({end_of(last_).x - corner.x, row_height_});
    const float x = ImGui::GetMousePos().x - left_;
    if (!ImGui::IsItemHovered() || x < 0) return std::nullopt;
    return std::min(first_ + static_cast<int64_t>(x / cell_width_), last_);
}

void StripGrid::fill(int64_t first, int64_t last, ImU32 ink) const {
    if (first > last) return;
    ImGui::GetWindowDrawList()->AddRectFilled(corner_of(first), end_of(last), ink);
}

void StripGrid::outline(int64_t frame, ImU32 ink) const {
    const ImVec2 margin(1, 1);
    draw_outline(corner_of(frame) - margin, end_of(frame) + margin, ink, em(0.13F));
}

void StripGrid::mark_for_probe(std::string_view name, int64_t frame) const {
    probe::mark(name, corner_of(frame), end_of(frame));
}

void StripGrid::add_remark(std::string_view words) const {
    draw_text({end_of(last_).x + em(0.5F), top_ + std::floor((row_height_ - em()) / 2)}, words,
              color::kDim);
}

ImVec2 StripGrid::corner_of(int64_t frame) const {
    return {std::floor(left_ + cell_width_ * static_cast<float>(frame - first_)), top_};
}

ImVec2 StripGrid::end_of(int64_t frame) const {
    const ImVec2 next = corner_of(frame + 1);
    return {std::max(next.x - 1, corner_of(frame).x + 1), top_ + row_height_};
}

}  // namespace ringside::window
