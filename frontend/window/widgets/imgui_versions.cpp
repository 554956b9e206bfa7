#include "window/widgets/imgui_versions.h"

#include <SDL.h>
#include <imgui_impl_opengl3.h>
#include <imgui_internal.h>

#include <cstdint>
#include <set>

#define RINGSIDE_NEW_IMGUI (IMGUI_VERSION_NUM >= 19200)
#if __has_include(<imgui_impl_sdl2.h>)
#include <imgui_impl_sdl2.h>
#else
#include <imgui_impl_sdl.h>
#endif

namespace ringside::window {
namespace {

void add_font(const FontFile& file, float density, ImFontConfig config, const ImWchar* ranges) {
    config.FontDataOwnedByAtlas = false;
    ImGui::GetIO().Fonts->AddFontFromMemoryTTF(const_cast<char*>(file.bytes.data()),
                                               static_cast<int>(file.bytes.size()),
                                               file.size * density, &config, ranges);
}

void add_fallback(std::string_view bytes, float size, float density, const ImWchar* ranges) {
    constexpr float kEnlargement = 1.2F;  // its lines are spaced more widely than DejaVu's
    if (bytes.empty()) return;
    ImFontConfig config;
    config.MergeMode = true;
    config.OversampleH = 1;
    config.PixelSnapH = true;
    add_font({bytes, size * kEnlargement}, density, config, ranges);
}

}  // namespace

void start_imgui(SDL_Window* window, void* gl_context) {
    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    ImGui_ImplSDL2_InitForOpenGL(window, gl_context);
    ImGui_ImplOpenGL3_Init();
}

void stop_imgui() {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui_ImplSDL2_Shutdown();
    ImGui::DestroyContext();
}

void give_imgui(const SDL_Event& event) {
    ImGui_ImplSDL2_ProcessEvent(&event);
#if !RINGSIDE_NEW_IMGUI
    // The back end takes the modifiers as they are now, when a quick chord is already released.
    if (event.type == SDL_KEYDOWN || event.type == SDL_KEYUP) {
        ImGuiIO& io = ImGui::GetIO();
        io.KeyCtrl = (event.key.keysym.mod & KMOD_CTRL) != 0;
        io.KeyShift = (event.key.keysym.mod & KMOD_SHIFT) != 0;
        io.KeyAlt = (event.key.keysym.mod & KMOD_ALT) != 0;
    }
#endif
}

void begin_imgui_frame() {
    ImGui_ImplOpenGL3_NewFrame();
    ImGui_ImplSDL2_NewFrame();
#if !RINGSIDE_NEW_IMGUI
    // The back end asks for the desktop's pointer, which misses moves made by remote desktops.
    if (SDL_Point pointer; SDL_GetMouseFocus()) {
        SDL_GetMouseState(&pointer.x, &pointer.y);
        ImGui::GetIO().MousePos = {static_cast<float>(pointer.x), static_cast<float>(pointer.y)};
    }
#endif
    ImGui::NewFrame();
}

void render_imgui_frame() {
    ImGui::Render();
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

void draw_outline(ImVec2 min, ImVec2 max, ImU32 ink, float thickness) {
#if IMGUI_VERSION_NUM >= 19280
    ImGui::GetWindowDrawList()->AddRect(min, max, ink, 0, thickness);
#else
    ImGui::GetWindowDrawList()->AddRect(min, max, ink, 0, 0, thickness);
#endif
}

void scroll_next_window(float y) { ImGui::SetNextWindowScroll({-1, y}); }

#if RINGSIDE_NEW_IMGUI

void load_fonts(std::span<const FontFile> files, std::string_view fallback, float /*density*/) {
    ImGui::GetIO().Fonts->ClearFonts();
    for (const FontFile& file : files) {
        add_font(file, 1, {}, nullptr);
        add_fallback(fallback, file.size, 1, nullptr);
    }
    ImGui::GetStyle().FontSizeBase = files.front().size;
}

void want_letters(std::string_view /*words*/) {}

bool fonts_need_reloading() { return false; }

void push_font(ImFont* font) { ImGui::PushFont(font, font->LegacySize); }

std::vector<Glyph> loaded_glyphs() {
    std::vector<Glyph> glyphs;
    for (ImFont* font : ImGui::GetIO().Fonts->Fonts) {
        ImFontBaked& baked = *font->GetFontBaked(font->LegacySize);
        const float space = baked.GetCharAdvance(' ');
        for (const ImFontGlyph& shape : baked.Glyphs) glyphs.push_back({&shape, baked.Size, space});
    }
    return glyphs;
}

ImTextureID texture_id(unsigned gl_name) { return gl_name; }

ImGuiCol selected_tab_color() { return ImGuiCol_TabSelected; }

bool begin_padded_child(const char* id, ImVec2 size, ImGuiWindowFlags flags) {
    return ImGui::BeginChild(id, size, ImGuiChildFlags_AlwaysUseWindowPadding, flags);
}

bool key_pressed(ImGuiKey key) { return ImGui::IsKeyPressed(key); }

void allowing_overlap(const std::function<void()>& draw) {
    ImGui::SetNextItemAllowOverlap();
    draw();
}

void unwinding_imgui(const std::function<void()>& draw) {
    ImGuiErrorRecoveryState before;
    ImGui::ErrorRecoveryStoreState(&before);
    try {
        draw();
    } catch (...) {
        ImGui::GetIO().ConfigErrorRecoveryEnableAssert = false;
        ImGui::ErrorRecoveryTryToRecoverState(&before);
        throw;
    }
}

#else

namespace {

struct Letters {
    static constexpr size_t kMostWanted = 4096;  // which bounds the font's texture

    std::set<ImWchar> wanted;
    size_t loaded_count = 0;
    std::vector<ImWchar> ranges;  // which ImGui points into
};

Letters& letters() {
    static Letters instance;
    return instance;
}

const ImWchar* ranges_to_load() {
    auto& [wanted, loaded_count, ranges] = letters();
    // Latin, Greek and Cyrillic; punctuation; arrows and maths; shapes, symbols and dingbats.
    ranges = {0x20,   0x17F,  0x370,  0x45F,  0x2010, 0x203A, 0x2190, 0x21C6,
              0x2212, 0x2265, 0x25A0, 0x25CF, 0x2605, 0x266B, 0x2713, 0x2717};
    for (const ImWchar letter : wanted) ranges.insert(ranges.end(), 2, letter);
    ranges.push_back(0);
    loaded_count = wanted.size();
    return ranges.data();
}

}  // namespace

void want_letters(std::string_view words) {
    const char* const end = words.data() + words.size();
    for (const char* next = words.data(); next < end;) {
        unsigned letter = static_cast<uint8_t>(*next);
        next += letter < 0x80 ? 1 : ImTextCharFromUtf8(&letter, next, end);
        if (letter >= 0x80 && letters().wanted.size() < Letters::kMostWanted &&
            !ImGui::GetFont()->FindGlyphNoFallback(letter)) {
            letters().wanted.insert(letter);
        }
    }
}

bool fonts_need_reloading() { return letters().loaded_count != letters().wanted.size(); }

void load_fonts(std::span<const FontFile> files, std::string_view fallback, float density) {
    const ImWchar* ranges = ranges_to_load();
    ImFontConfig config;
    config.OversampleH = 2;
    ImGuiIO& io = ImGui::GetIO();
    io.Fonts->Clear();
    for (const FontFile& file : files) {
        add_font(file, density, config, ranges);
        if (!letters().wanted.empty()) add_fallback(fallback, file.size, density, ranges);
    }
    io.FontGlobalScale = 1 / density;
    // Only the texture is replaced: the back end would take new vertex buffers to be as large as
    // the old ones, and draw nothing.
    ImGui_ImplOpenGL3_NewFrame();
    ImGui_ImplOpenGL3_DestroyFontsTexture();
    ImGui_ImplOpenGL3_CreateFontsTexture();
}

void push_font(ImFont* font) { ImGui::PushFont(font); }

std::vector<Glyph> loaded_glyphs() {
    std::vector<Glyph> glyphs;
    for (const ImFont* font : ImGui::GetIO().Fonts->Fonts) {
        const float space = font->GetCharAdvance(' ');
        for (const auto& shape : font->Glyphs) glyphs.push_back({&shape, font->FontSize, space});
    }
    return glyphs;
}

ImTextureID texture_id(unsigned gl_name) {
    return reinterpret_cast<ImTextureID>(uintptr_t{gl_name});  // NOLINT(performance-no-int-to-ptr)
}

ImGuiCol selected_tab_color() { return ImGuiCol_TabActive; }

bool begin_padded_child(const char* id, ImVec2 size, ImGuiWindowFlags flags) {
    return ImGui::BeginChild(id, size, false, flags | ImGuiWindowFlags_AlwaysUseWindowPadding);
}

bool key_pressed(ImGuiKey key) { return ImGui::IsKeyPressed(ImGui::GetKeyIndex(key)); }

void allowing_overlap(const std::function<void()>& draw) {
    draw();
    ImGui::SetItemAllowOverlap();
}

void unwinding_imgui(const std::function<void()>& draw) {
    const ImGuiWindow* window = ImGui::GetCurrentWindowRead();
    try {
        draw();
    } catch (...) {
        ImGui::ErrorCheckEndWindowRecover(nullptr);
        while (ImGui::GetCurrentWindowRead() != window) {
            const bool is_child =
                ImGui::GetCurrentWindowRead()->Flags & ImGuiWindowFlags_ChildWindow;
            is_child ? ImGui::EndChild() : ImGui::End();
            ImGui::ErrorCheckEndWindowRecover(nullptr);
        }
        throw;
    }
}

#endif

}  // namespace ringside::window
