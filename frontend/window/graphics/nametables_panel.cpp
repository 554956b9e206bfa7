// The four nametables, with the parts that the last frame showed.
#include <fmt/core.h>

#include "window/graphics/graphics.h"
#include "window/graphics/viewer.h"
#include "window/shell/app.h"
#include "window/widgets/widgets.h"

namespace ringside::window {
namespace {

// Blue, the first of the series, would be lost against many skies.
ImU32 band_ink(size_t index) { return color::series(index + 2); }

class NametablesPanel : public Viewer {
public:
    using Viewer::Viewer;

    void draw() override {
        viewpoint_.draw_chooser();
        if (is_stale()) {
            image_.set(painter().nametables());
            bands_ = viewpoint_.raster.scroll_bands();
        }
        image_.draw("nametables", ImGui::GetContentRegionAvail() - ImVec2(0, em(5)));
        point();
        ImGui::Checkbox("Show the scroll window", &shows_scroll_);
        ImGui::BeginChild("bands");
        for (size_t i = 0; i < bands_.size(); i++) text(bands_[i].text(), band_ink(i));
        if (bands_.empty()) text("Nothing was rendered in the last frame.", color::kDim);
        ImGui::EndChild();
        for (size_t i = 0; i < bands_.size() && shows_scroll_; i++) outline(bands_[i], band_ink(i));
    }

private:
    // The window wraps around at the right and at the bottom.
    void outline(const machine::ScrollBand& band, ImU32 ink) const {
        for (const int x : {band.x, band.x - 512}) {
            for (const int y : {band.y, band.y - 480}) {
                // A raster effect has a band for each line, and whole outlines would hide its
                // tiles.
                image_.outline(x, y, band.lines < 4 ? 2 : Picture::kWidth, band.lines, ink);
            }
        }
    }

    void point() {
        if (!image_.hovered()) return;
        const int column = image_.hovered()->first / 8;
        const int row = image_.hovered()->second / 8;
        const machine::NamedTile named = machine::named_tile(seen(), column, row);
        image_.outline(column * 8, row * 8, 8, 8, color::kText);
        tooltip(
            fmt::format("Column {}, row {}: tile ${:02X} at ${:04X}\nPalette {}, from ${:04X}\n"
                        "Click to edit it, or to see what wrote it.",
                        column % 32, row % 30, named.tile, named.address, named.palette,
                        named.attribute_address));
        if (image_.is_clicked()) debugger_.show_memory({Space::Ppu, named.address});
    }

    std::vector<machine::ScrollBand> bands_;
    bool shows_scroll_ = true;
};

}  // namespace

std::unique_ptr<Panel> make_nametables_panel(App& app, MachineDebugger& debugger,
                                             Viewpoint& viewpoint) {
    return std::make_unique<NametablesPanel>(app, debugger, viewpoint);
}

}  // namespace ringside::window
