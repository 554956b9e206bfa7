#include "window/shell/platform.h"

#include <SDL_opengl.h>
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "debugger/platform.h"
#include "ringside/error.h"
#include "window/widgets/imgui_versions.h"
#include "window/widgets/theme.h"

namespace ringside::window {
namespace {

[[noreturn]] void fail_to_open_window() {
    const std::string cause = SDL_GetError();
    SDL_Quit();
    throw Error(fmt::format("cannot open a window with OpenGL 3: {}", cause));
}

// Screens with more lines than 1080 get larger text, in quarter steps.
float scale_for_display(int display) {
    SDL_Rect bounds{};
    SDL_GetDisplayBounds(display, &bounds);
    return std::max(1.0F, std::round(std::min(bounds.w, bounds.h) / 1080.0F * 4) / 4);
}

bool undoes(const SDL_Event& later, const SDL_Event& earlier) {
    if (earlier.type == SDL_KEYDOWN) {
        return later.type == SDL_KEYUP && !earlier.key.repeat;
    }
    const bool was_click = earlier.type == SDL_MOUSEBUTTONDOWN || earlier.type == SDL_MOUSEBUTTONUP;
    return was_click && (later.type == SDL_MOUSEBUTTONDOWN || later.type == SDL_MOUSEBUTTONUP);
}

std::string key_name(const SDL_Keysym& key) {
    // The digit row is named by position, because AZERTY keyboards type symbols with it.
    if (key.scancode >= SDL_SCANCODE_1 && key.scancode <= SDL_SCANCODE_0) {
        return SDL_GetScancodeName(key.scancode);
    }
    return plain_key_name(SDL_GetKeyName(key.sym));
}

}  // namespace

std::string plain_key_name(const std::string& name) {
    // These marks are too small to notice in a menu.
    if (name == ".") return "Period";
    if (name == ",") return "Comma";
    if (name == "-") return "Minus";
    return name == "=" ? "Equals" : name;
}

std::string chord_of(const SDL_Keysym& key) {
    if (key.scancode >= SDL_SCANCODE_LCTRL && key.scancode <= SDL_SCANCODE_RGUI) return "";
    return fmt::format("{}{}{}{}", key.mod & KMOD_CTRL ? "Ctrl+" : "",
                       key.mod & KMOD_ALT ? "Alt+" : "", key.mod & KMOD_SHIFT ? "Shift+" : "",
                       key_name(key));
}

bool is_for_text_fields(const SDL_Keysym& key) {
    // Windows reports AltGr, with which letters are typed, as Ctrl and Alt.
    if (!(key.mod & KMOD_CTRL) || (key.mod & KMOD_ALT)) return true;
    const std::string name = key_name(key);
    return name.size() != 1 || std::string_view("ACVXYZ").find(name) != std::string_view::npos;
}

Platform::Platform(int width, int height) {
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");  // Nintendo's pads by position
    SDL_SetHint(SDL_HINT_WINDOWS_DPI_SCALING, "1");  // sizes are in points, as under Wayland
    SDL_SetMainReady();
    if (SDL_Init(SDL_INIT_VIDEO | SDL_INIT_GAMECONTROLLER) != 0) fail_to_open_window();
    platform::terminate_on_hangup();  // SDL makes that a request to quit
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 0);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);

    SDL_Rect room{};
    SDL_GetDisplayUsableBounds(0, &room);
    const float scale = scale_for_display(0);
    window_ = SDL_CreateWindow("Ringside", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                               std::min(width > 0 ? width : int(1600 * scale), room.w),
                               std::min(height > 0 ? height : int(900 * scale), room.h),
                               SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    context_ = window_ ? SDL_GL_CreateContext(window_) : nullptr;
    if (!context_) fail_to_open_window();
    SDL_SetWindowMinimumSize(window_, 480, 360);
    SDL_GL_SetSwapInterval(1);
    start_imgui(window_, context_);
}

Platform::~Platform() {
    stop_imgui();
    SDL_GL_DeleteContext(context_);
    SDL_DestroyWindow(window_);
    SDL_Quit();
}

std::vector<SDL_Event> Platform::take_events() {
    std::vector<SDL_Event> events;
    if (held_back_) events.push_back(*std::exchange(held_back_, std::nullopt));
    for (SDL_Event event; SDL_PollEvent(&event);) {
        if (std::ranges::any_of(events, [&](auto& earlier) { return undoes(event, earlier); })) {
            held_back_ = event;
            break;
        }
        events.push_back(event);
    }
    return events;
}

void Platform::begin_picture(float scale) {
    scale = scale > 0 ? std::max(scale, 0.5F) : natural_scale();
    int pixels = 0;
    SDL_GL_GetDrawableSize(window_, &pixels, nullptr);
    const float density = std::max(1.0F, std::round(4.0F * pixels / size().x) / 4);
    if (scale != scale_ || density != density_ || fonts_need_reloading()) {
        apply_theme(scale_ = scale, density_ = density);
    }
    begin_imgui_frame();
}

void Platform::end_picture() {
    const ImVec4 backdrop = ImGui::ColorConvertU32ToFloat4(color::kBackdrop);
    glClearColor(backdrop.x, backdrop.y, backdrop.z, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    render_imgui_frame();
    SDL_GL_SwapWindow(window_);
}

void Platform::set_title(const std::string& title) { SDL_SetWindowTitle(window_, title.c_str()); }

void Platform::set_full_screen(bool on) {
    SDL_SetWindowFullscreen(window_, on ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

bool Platform::is_full_screen() const {
    return (SDL_GetWindowFlags(window_) & SDL_WINDOW_FULLSCREEN) != 0;
}

SDL_Point Platform::size() const {
    SDL_Point size{};
    SDL_GetWindowSize(window_, &size.x, &size.y);
    return size;
}

double Platform::refresh_rate() const {
    SDL_DisplayMode mode{};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window_), &mode);
    return mode.refresh_rate > 0 ? mode.refresh_rate : 60;
}

float Platform::natural_scale() const {
    return scale_for_display(SDL_GetWindowDisplayIndex(window_));
}

}  // namespace ringside::window
