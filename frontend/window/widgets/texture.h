// Pixels on the graphics card, for a panel to show.
#pragma once

#include <imgui.h>

#include <cstdint>
#include <span>

namespace ringside::window {

class Texture {
public:
    enum class Filter { Sharp, Smooth };

    explicit Texture(Filter filter = Filter::Sharp);
    Texture(const Texture&) = delete;
    Texture& operator=(const Texture&) = delete;
    ~Texture();

    // Rows of 0xAARRGGBB values, as in Picture.
    void upload(std::span<const uint32_t> pixels, int width);
    // Becomes `source` with each of its pixels repeated.
    void enlarge(const Texture& source, int across, int down);
    // For ImGui::Image and ImDrawList::AddImage.
    ImTextureID id() const;

private:
    void store(const uint32_t* pixels, int width, int height);

    unsigned name_ = 0;
    int width_ = 0;
    int height_ = 0;
};

}  // namespace ringside::window
