// Register accesses and interrupts, placed where the beam was when they happened.
#include <fmt/core.h>

#include "window/graphics/graphics.h"
#include "window/graphics/viewer.h"
#include "window/inspect/inspector.h"
#include "window/shell/app.h"
#include "window/widgets/widgets.h"

namespace ringside::window {
namespace {

constexpr std::array kEventTitles{"PPU writes", "PPU reads", "Sound",     "Pads",
                                  "Board",      "Samples",   "Interrupts"};

ImU32 event_ink(const machine::RasterEvent& event) {
    return color::series(static_cast<size_t>(event.kind));
}

class EventsPanel : public Viewer {
public:
    EventsPanel(App& app, MachineDebugger& debugger, Viewpoint& viewpoint)
        : Viewer(app, debugger, viewpoint) {
        is_wanted_.fill(true);
    }

    void draw() override {
        const bool is_changed = draw_choices();
        if (is_stale() || is_changed) collect();
        const ImVec2 room = ImGui::GetContentRegionAvail();
        image_.draw("events", {room.x, room.y * 0.62F});
        draw_marks();
        draw_rows("events", {{"Line, dot", 4}, {"Event", 11}, {"Code"}}, events_.size(),
                  [this](size_t row) { draw_event(events_[row]); });
    }

private:
    bool draw_choices() {
        bool is_changed = false;
        for (size_t kind = 0; kind < kEventTitles.size(); kind++) {
            if (kind > 0) same_line_if_fits(text_size(kEventTitles[kind]).x + em(2));
            ImGui::PushStyleColor(ImGuiCol_CheckMark, color::series(kind));
            ImGui::PushStyleColor(ImGuiCol_Text, color::series(kind));
            is_changed |= ImGui::Checkbox(kEventTitles[kind], &is_wanted_[kind]);
            ImGui::PopStyleColor(2);
        }
        return is_changed;
    }

    // The backdrop is the game's picture, dimmed, amid the blanking around it.
    void collect() {
        events_ = viewpoint_.raster.events();
        std::erase_if(events_, [&](const machine::RasterEvent& event) {
            return !is_wanted_[static_cast<size_t>(event.kind)];
        });
        machine::Bitmap backdrop(machine::Raster::kDots, viewpoint_.raster.scanlines());
        const std::vector<uint32_t>& pixels = app_.player.picture().pixels;
        for (size_t i = 0; i < pixels.size(); i++) {
            backdrop
                .pixels[i / Picture::kWidth * machine::Raster::kDots + i % Picture::kWidth + 1] =
                0xFF000000 | (pixels[i] >> 2 & 0x3F3F3F);
        }
        image_.set(backdrop);
    }

    void draw_marks() {
        const machine::RasterEvent* nearest = nullptr;
        int least = 8;
        const auto [x, y] = image_.hovered().value_or(std::pair(-least, -least));
        const ImVec2 radius(em(0.14F), em(0.14F));
        for (const machine::RasterEvent& event : events_) {
            const ImVec2 centre = image_.on_screen(event.dot + 0.5F, event.scanline + 0.5F);
            ImGui::GetWindowDrawList()->AddRectFilled(centre - radius, centre + radius,
                                                      event_ink(event));
            const int distance = std::abs(event.dot - x) + std::abs(event.scanline - y);
            if (distance < least) least = distance, nearest = &event;
        }
        const PpuView beam = console().ppu();
        ImGui::GetWindowDrawList()->AddLine(image_.on_screen(0, beam.scanline),
                                            image_.on_screen(machine::Raster::kDots, beam.scanline),
                                            color::faded(color::kCurrent, 0.5F));
        if (!nearest) return tooltip(fmt::format("Scanline {}, dot {}", y, x));
        tooltip(fmt::format("{}\nScanline {}, dot {}\n{}", nearest->text(), nearest->scanline,
                            nearest->dot, labels().describe(nearest->instruction)));
        if (image_.is_clicked()) visit(*nearest);
    }

    void draw_event(const machine::RasterEvent& event) {
        if (row_button(false, "event")) visit(event);
        mono_text(fmt::format("{},{}", event.scanline, event.dot), color::kDim);
        mono_cell(event.text(), event_ink(event));
        mono_cell(labels().describe(event.instruction), color::kDim);
    }

    void visit(const machine::RasterEvent& event) {
        go_to_cycle(event.cycle);
        debugger_.show_code(event.instruction);
    }

    std::array<bool, kEventTitles.size()> is_wanted_{};
    std::vector<machine::RasterEvent> events_;
};

}  // namespace

std::unique_ptr<Panel> make_events_panel(App& app, MachineDebugger& debugger,
                                         Viewpoint& viewpoint) {
    return std::make_unique<EventsPanel>(app, debugger, viewpoint);
}

}  // namespace ringside::window
