// The eight palettes, and the PPU's registers.
#include <fmt/core.h>

#include "window/graphics/graphics.h"
#include "window/graphics/viewer.h"
#include "window/shell/app.h"
#include "window/widgets/widgets.h"

namespace ringside::window {
namespace {

class PalettesPanel : public Viewer {
public:
    using Viewer::Viewer;

    void draw() override {
        viewpoint_.draw_chooser();
        const machine::Bitmap colors = painter().palettes();
        const float width = std::floor((ImGui::GetContentRegionAvail().x - em()) / 8);
        const ImVec2 size(std::max(width, 1.0F), em(1.8F));
        const float second_column = ImGui::GetCursorPosX() + 4 * size.x + em();
        heading("Background");
        ImGui::SameLine(second_column);
        heading("Sprites");
        for (size_t row = 0; row < 4; row++) {
            for (size_t i = 0; i < 8; i++) {
                if (i > 0) ImGui::SameLine(i == 4 ? second_column : 0, 0);
                const size_t entry = i / 4 * 16 + row * 4 + i % 4;
                draw_swatch(entry, colors.pixels[entry], size);
            }
        }
        draw_registers(seen().ppu());
    }

private:
    void draw_swatch(size_t entry, uint32_t rgb, ImVec2 size) {
        const ImVec2 corner = ImGui::GetCursorScreenPos();
        ImGui::PushID(static_cast<int>(entry));
        if (ImGui::InvisibleButton("swatch", size)) debugger_.show_memory({Space::Palette, entry});
        ImGui::PopID();
        tooltip(fmt::format("${:04X}. Click to edit it, or to see what wrote it.", 0x3F00 + entry));
        ImGui::GetWindowDrawList()->AddRectFilled(corner, corner + size, color::rgb(rgb));
        const WithFont font(Font::Mono);
        const std::string number = fmt::format("{:02X}", seen().peek(Space::Palette, entry));
        const bool is_light = (rgb >> 8 & 0xFF) > 0x78;
        draw_text(corner + (size - text_size(number)) * 0.5F, number,
                  is_light ? IM_COL32_BLACK : IM_COL32_WHITE);
    }

    static void draw_registers(const PpuView& ppu) {
        heading("PPU");
        mono_text(fmt::format("CTRL ${:02X}  MASK ${:02X}  STATUS ${:02X}", ppu.control, ppu.mask,
                              ppu.status));
        mono_text(fmt::format("v ${:04X}  t ${:04X}  x {}  w {:d}", ppu.vram_address,
                              ppu.scroll_address, ppu.fine_x, ppu.second_write));
    }
};

}  // namespace

std::unique_ptr<Panel> make_palettes_panel(App& app, MachineDebugger& debugger,
                                           Viewpoint& viewpoint) {
    return std::make_unique<PalettesPanel>(app, debugger, viewpoint);
}

}  // namespace ringside::window
