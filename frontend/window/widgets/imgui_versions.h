// Everything that differs between Dear ImGui 1.86 (Debian 12) and 1.92. No other file tests the
// version, and none calls ImGui's key, font or back-end functions directly.
#pragma once

#include <imgui.h>

#include <functional>
#include <span>
#include <string_view>
#include <vector>

struct SDL_Window;
union SDL_Event;

namespace ringside::window {

void start_imgui(SDL_Window* window, void* gl_context);
void stop_imgui();
void give_imgui(const SDL_Event& event);
void begin_imgui_frame();
void render_imgui_frame();

struct FontFile {
    std::string_view bytes;  // which last as long as the program
    float size;
};

struct Glyph {
    const ImFontGlyph* shape;
    float font_size;
    float space_width;
};

// Each font takes the letters that it lacks from `fallback`, unless that is empty.
void load_fonts(std::span<const FontFile> files, std::string_view fallback, float density);
// For users' text. 1.86 draws only the letters that were asked for when the fonts were loaded, and
// to ask for all of Chinese would take seconds.
void want_letters(std::string_view words);
bool fonts_need_reloading();
void push_font(ImFont* font);
std::vector<Glyph> loaded_glyphs();

ImTextureID texture_id(unsigned gl_name);
ImGuiCol selected_tab_color();
// A child window with padding. End it with ImGui::EndChild().
bool begin_padded_child(const char* id, ImVec2 size, ImGuiWindowFlags flags = 0);
// ImDrawList::AddRect() with a thickness, which is not the same argument in both versions.
void draw_outline(ImVec2 min, ImVec2 max, ImU32 ink, float thickness);
// Unlike ImGui::SetScrollY(), this shows in the very picture.
void scroll_next_window(float y);
// For the keys that both versions name: the arrows, Enter, Escape, Tab, Delete, PageUp and so on.
bool key_pressed(ImGuiKey key);
// Lets later widgets take the mouse from the one that `draw` makes.
void allowing_overlap(const std::function<void()>& draw);
// If `draw` throws, closes whatever it left open in the current window and throws on.
void unwinding_imgui(const std::function<void()>& draw);

}  // namespace ringside::window
