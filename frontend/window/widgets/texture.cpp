#include "window/widgets/texture.h"

#include <SDL_opengl.h>

#include <array>

#include "window/widgets/imgui_versions.h"

namespace ringside::window {

Texture::Texture(Filter filter) {
    glGenTextures(1, &name_);
    glBindTexture(GL_TEXTURE_2D, name_);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER,
                    filter == Filter::Sharp ? GL_NEAREST : GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

Texture::~Texture() { glDeleteTextures(1, &name_); }

void Texture::upload(std::span<const uint32_t> pixels, int width) {
    store(pixels.data(), width, static_cast<int>(pixels.size()) / width);
}

void Texture::enlarge(const Texture& source, int across, int down) {
    if (width_ != source.width_ * across || height_ != source.height_ * down) {
        store(nullptr, source.width_ * across, source.height_ * down);
    }
    std::array<GLuint, 2> buffers{};
    glGenFramebuffers(buffers.size(), buffers.data());
    glBindFramebuffer(GL_READ_FRAMEBUFFER, buffers[0]);
    glFramebufferTexture2D(GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, source.name_,
                           0);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, buffers[1]);
    glFramebufferTexture2D(GL_DRAW_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, name_, 0);
    glBlitFramebuffer(0, 0, source.width_, source.height_, 0, 0, width_, height_,
                      GL_COLOR_BUFFER_BIT, GL_NEAREST);
    glDeleteFramebuffers(buffers.size(), buffers.data());  // which binds the window again
}

void Texture::store(const uint32_t* pixels, int width, int height) {
    width_ = width;
    height_ = height;
    glBindTexture(GL_TEXTURE_2D, name_);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, width, height, 0, GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV,
                 pixels);
}

ImTextureID Texture::id() const { return texture_id(name_); }

}  // namespace ringside::window
