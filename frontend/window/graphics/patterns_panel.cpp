// The pattern tables, with both banks of each on a board that has latches; or any part of CHR.
#include <fmt/core.h>

#include "window/graphics/graphics.h"
#include "window/graphics/viewer.h"
#include "window/shell/app.h"
#include "window/widgets/widgets.h"

namespace ringside::window {
namespace {

class PatternsPanel : public Viewer {
public:
    using Viewer::Viewer;

    void draw() override {
        viewpoint_.draw_chooser();
        const bool is_changed = draw_choices();
        if (is_stale() || is_changed) {
            pages_ = first_page_ < 0 ? machine::pattern_pages(seen())
                                     : machine::chr_pages(seen(), first_page_);
            image_.set(painter().pages(pages_, palette_));
        }
        const float captions = ImGui::GetTextLineHeightWithSpacing() * 2;
        image_.draw("patterns", ImGui::GetContentRegionAvail() - ImVec2(0, captions));
        point();
        for (size_t page = 0; page < pages_.size(); page++) draw_caption(page);
    }

private:
    bool draw_choices() {
        ImGui::SetNextItemWidth(em(10));
        bool is_changed = ImGui::Combo("##palette", &palette_,
                                       "Background 0\0Background 1\0Background 2\0Background 3\0"
                                       "Sprites 0\0Sprites 1\0Sprites 2\0Sprites 3\0Greys\0",
                                       9);
        ImGui::SameLine();
        ImGui::SetNextItemWidth(-1);
        const int last_page = static_cast<int>(seen().size(Space::Chr) / 0x1000) - 1;
        is_changed |= ImGui::SliderInt("##page", &first_page_, -1, std::max(last_page, 0),
                                       first_page_ < 0 ? "As switched in" : "CHR from bank %d",
                                       ImGuiSliderFlags_AlwaysClamp);
        tooltip("Drag to look through all of CHR, in banks of 4 KiB.");
        return is_changed;
    }

    // The captions are laid out as the pages are.
    void draw_caption(size_t index) {
        const machine::TilePage& page = pages_[index];
        const bool is_chosen = page.is_chosen.value_or(false);
        if (is_chosen) image_.outline(index % 2 * 128, index / 2 * 128, 128, 128, color::kCurrent);
        if (index % 2 == 1) ImGui::SameLine(image_.on_screen(128, 0).x - ImGui::GetWindowPos().x);
        text(fmt::format("{}: CHR ${:05X}", page.name, seen().resolve(page.start).address),
             is_chosen ? color::kCurrent : color::kDim);
        if (is_chosen) tooltip("The latch has chosen this bank.");
    }

    void point() {
        if (!image_.hovered()) return;
        const auto [x, y] = *image_.hovered();
        const size_t page = y / 128 * 2 + x / 128;
        if (page >= pages_.size()) return;
        const int tile = y % 128 / 8 * 16 + x % 128 / 8;
        const Cell start = pages_[page].start;
        const Cell cell = seen().resolve({start.space, start.address + tile * 16});
        image_.outline(x / 8 * 8, y / 8 * 8, 8, 8, color::kAccent);
        tooltip(fmt::format("Tile ${:02X}, at CHR ${:05X}\nClick to edit its bytes.", tile,
                            cell.address));
        if (image_.is_clicked()) debugger_.show_memory(cell);
    }

    int palette_ = 0;
    int first_page_ = -1;
    std::vector<machine::TilePage> pages_;
};

}  // namespace

std::unique_ptr<Panel> make_patterns_panel(App& app, MachineDebugger& debugger,
                                           Viewpoint& viewpoint) {
    return std::make_unique<PatternsPanel>(app, debugger, viewpoint);
}

}  // namespace ringside::window
