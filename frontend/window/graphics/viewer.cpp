#include "window/graphics/viewer.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "window/graphics/graphics.h"
#include "window/shell/app.h"
#include "window/widgets/imgui_versions.h"
#include "window/widgets/probe.h"
#include "window/widgets/widgets.h"

namespace ringside::window {

const Console& Viewpoint::console() {
    if (detector_.has_changed(session_) || !console_) {
        console_ = raster.console_at(is_at_scanline_ ? std::optional(scanline_) : std::nullopt);
        version_++;
    }
    return *console_;
}

uint64_t Viewpoint::version() {
    console();
    return version_;
}

void Viewpoint::draw_chooser() {
    const std::string label = fmt::format("As at scanline {}###at", scanline_);
    if (ImGui::Checkbox(label.c_str(), &is_at_scanline_)) detector_.forget();
    tooltip(
        "Games change tiles and colours in mid-frame. Without this, the viewers show the present.");
    ImGui::SameLine(em(11.5F));
    ImGui::SetNextItemWidth(-1);
    if (ImGui::SliderInt("##scanline", &scanline_, 0, Picture::kHeight - 1, "",
                         ImGuiSliderFlags_AlwaysClamp)) {
        is_at_scanline_ = true;
        detector_.forget();
    }
}

void ImageView::set(const machine::Bitmap& image) {
    texture_.upload(image.pixels, image.width);
    size_ = ImVec2(image.width, image.height);
    zoom_ = 0;
}

void ImageView::draw(const char* name, ImVec2 room) {
    scale_ = std::max(std::min(room.x / size_.x, room.y / size_.y), 0.1F);
    // As with the game's picture, only what is left after a whole zoom is smoothed.
    const int zoom = std::clamp<int>(std::round(scale_), 1, 32);
    if (std::exchange(zoom_, zoom) != zoom) enlarged_.enlarge(texture_, zoom, zoom);
    corner_ = ImGui::GetCursorScreenPos();
    ImGui::GetWindowDrawList()->AddRectFilled(corner_, corner_ + size_ * scale_, color::kRaised);
    ImGui::Image(enlarged_.id(), size_ * scale_);
    probe::mark(name);
    const ImVec2 pixel = (ImGui::GetMousePos() - corner_) * (1 / scale_);
    hovered_.reset();
    if (ImGui::IsItemHovered()) {
        hovered_.emplace(std::clamp(pixel.x, 0.0F, size_.x - 1),
                         std::clamp(pixel.y, 0.0F, size_.y - 1));
    }
}

ImVec2 ImageView::on_screen(float x, float y) const { return corner_ + ImVec2(x, y) * scale_; }

void ImageView::outline(int x, int y, int width, int height, ImU32 ink) const {
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    canvas.PushClipRect(corner_, corner_ + size_ * scale_, true);
    draw_outline(on_screen(x, y), on_screen(x + width, y + height), IM_COL32_BLACK, 4);
    draw_outline(on_screen(x, y), on_screen(x + width, y + height), ink, 2);
    canvas.PopClipRect();
}

Viewer::Viewer(App& app, MachineDebugger& debugger, Viewpoint& viewpoint)
    : MachinePanel(app, debugger), viewpoint_(viewpoint) {}

bool Viewer::is_stale() {
    const uint64_t version = viewpoint_.version();
    return std::exchange(version_, version) != version;
}

machine::Painter Viewer::painter() { return {seen(), app_.player.picture().palette}; }

}  // namespace ringside::window
