// What the viewers share. Games switch tiles and colours in mid-frame, so all of them can look at
// the console as it was at one chosen scanline.
#pragma once

#include <optional>

#include "debugger/machine.h"
#include "window/machine/machine_debugger.h"
#include "window/widgets/texture.h"

namespace ringside::window {

class Viewpoint : public Feature {
public:
    explicit Viewpoint(const session::Session& session) : raster(session), session_(session) {}

    const Console& console();
    // Counts the times that console() has changed.
    uint64_t version();
    void draw_chooser();

    machine::Raster raster;

private:
    const session::Session& session_;
    bool is_at_scanline_ = false;
    int scanline_ = 120;
    machine::ChangeDetector detector_;
    std::optional<Console> console_;
    uint64_t version_ = 0;
};

// An image as large as its room allows, with the means to point into it.
class ImageView {
public:
    void set(const machine::Bitmap& image);
    void draw(const char* name, ImVec2 room);

    ImTextureID texture() const { return texture_.id(); }
    // The pixel under the pointer.
    const std::optional<std::pair<int, int>>& hovered() const { return hovered_; }
    bool is_clicked() const { return hovered_ && ImGui::IsMouseClicked(ImGuiMouseButton_Left); }
    ImVec2 on_screen(float x, float y) const;
    // In the image's pixels, and clipped to it.
    void outline(int x, int y, int width, int height, ImU32 ink) const;

private:
    Texture texture_;
    Texture enlarged_{Texture::Filter::Smooth};
    int zoom_ = 0;
    ImVec2 size_{1, 1};
    ImVec2 corner_;
    float scale_ = 1;
    std::optional<std::pair<int, int>> hovered_;
};

class Viewer : public MachinePanel {
public:
    Viewer(App& app, MachineDebugger& debugger, Viewpoint& viewpoint);

protected:
    // True once after each change of what the viewers look at.
    bool is_stale();
    const Console& seen() { return viewpoint_.console(); }
    machine::Painter painter();

    Viewpoint& viewpoint_;
    ImageView image_;

private:
    uint64_t version_ = 0;
};

}  // namespace ringside::window
