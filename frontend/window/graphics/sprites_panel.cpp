// The 64 sprites. The one under the pointer is marked on the game's picture.
#include <fmt/core.h>

#include <utility>

#include "window/graphics/graphics.h"
#include "window/graphics/viewer.h"
#include "window/inspect/inspector.h"
#include "window/shell/app.h"
#include "window/widgets/imgui_versions.h"
#include "window/widgets/widgets.h"

namespace ringside::window {
namespace {

class SpritesPanel : public Viewer {
public:
    using Viewer::Viewer;

    void update() override { marked_ = std::exchange(pointed_, std::nullopt); }

    void draw() override {
        viewpoint_.draw_chooser();
        if (is_stale()) image_.set(painter().sprites());
        const ImVec2 room = ImGui::GetContentRegionAvail();
        image_.draw("sprites", {room.x * 0.36F, room.y});
        draw_grid();
        if (image_.hovered()) {
            const int index = image_.hovered()->second / 16 * 8 + image_.hovered()->first / 8;
            tooltip(fmt::format("Sprite {} {}", index, machine::sprite_of(seen(), index).text()));
            point(index, image_.is_clicked());
        }
        if (marked_)
            image_.outline(*marked_ % 8 * 8, *marked_ / 8 * 16, 8,
                           machine::sprite_of(seen(), 0).height, color::kCurrent);
        ImGui::SameLine();
        draw_rows("sprites",
                  {{"#", 1.3F}, {"X", 1.7F}, {"Y", 1.7F}, {"Tile", 1.8F}, {"Pal", 1.5F}, {"Flags"}},
                  64, [this](size_t index) { draw_sprite(index); });
    }

    void draw_over_game(ImVec2 origin, ImVec2 pixel) override {
        if (!marked_) return;
        const machine::Sprite sprite = machine::sprite_of(seen(), *marked_);
        const ImVec2 corner = origin + ImVec2(sprite.x * pixel.x, (sprite.y + 1) * pixel.y);
        draw_outline(corner, corner + ImVec2(8 * pixel.x, sprite.height * pixel.y), color::kCurrent,
                     2);
    }

private:
    void draw_grid() const {
        ImDrawList& canvas = *ImGui::GetWindowDrawList();
        for (int i = 1; i < 8; i++) {
            canvas.AddLine(image_.on_screen(i * 8, 0), image_.on_screen(i * 8, 128), color::kPanel);
            canvas.AddLine(image_.on_screen(0, i * 16), image_.on_screen(64, i * 16),
                           color::kPanel);
        }
    }

    void point(int index, bool is_clicked) {
        pointed_ = index;
        if (is_clicked) debugger_.show_memory({Space::Oam, index * size_t{4}});
    }

    void draw_sprite(int index) {
        const machine::Sprite sprite = machine::sprite_of(seen(), index);
        const ImU32 ink = sprite.is_on_screen() ? color::kText : color::kDim;
        const bool is_clicked = row_button(marked_ == index, fmt::format("sprite {}", index));
        if (is_clicked || ImGui::IsItemHovered()) point(index, is_clicked);
        tooltip(fmt::format("Sprite {} {}", index, sprite.text()));
        mono_text(std::to_string(index), color::kDim);
        mono_cell(std::to_string(sprite.x), ink);
        mono_cell(std::to_string(sprite.y), ink);
        mono_cell(fmt::format("${:02X}", sprite.tile), ink);
        mono_cell(std::to_string(sprite.palette), ink);
        cell(fmt::format("{}{}{}", sprite.is_mirrored ? "↔ " : "",
                         sprite.is_upside_down ? "↕ " : "", sprite.is_behind ? "behind" : ""),
             ink);
    }

    std::optional<int> pointed_;
    std::optional<int> marked_;  // as pointed at in the last picture
};

}  // namespace

std::unique_ptr<Panel> make_sprites_panel(App& app, MachineDebugger& debugger,
                                          Viewpoint& viewpoint) {
    return std::make_unique<SpritesPanel>(app, debugger, viewpoint);
}

}  // namespace ringside::window
