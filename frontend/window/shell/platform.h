// The operating system's window, with its OpenGL context and Dear ImGui running in it.
#pragma once

#include <SDL.h>

#include <cmath>
#include <optional>
#include <string>
#include <vector>

namespace ringside::window {

// As in Action::shortcut. Empty for a key that is only a modifier.
std::string chord_of(const SDL_Keysym& key);
// False for Ctrl with a letter or digit that a text field has no use for.
bool is_for_text_fields(const SDL_Keysym& key);
// One of SDL's names for a key, as it is written in a shortcut.
std::string plain_key_name(const std::string& name);

class Platform {
public:
    // Throws Error if there is no display or no OpenGL 3. A size of 0 suits the screen.
    Platform(int width, int height);
    Platform(const Platform&) = delete;
    ~Platform();

    // What has happened since the last picture. A press and its release never come together,
    // because whatever looks at the keys once a picture would miss both.
    std::vector<SDL_Event> take_events();
    // A scale of 0 suits the screen.
    void begin_picture(float scale);
    void end_picture();

    void set_title(const std::string& title);
    void set_full_screen(bool on);
    bool is_full_screen() const;
    SDL_Point size() const;
    int scale_percent() const { return static_cast<int>(std::lround(scale_ * 100)); }
    double refresh_rate() const;

private:
    float natural_scale() const;

    SDL_Window* window_ = nullptr;
    SDL_GLContext context_ = nullptr;
    std::optional<SDL_Event> held_back_;
    float scale_ = 0;
    float density_ = 0;
};

}  // namespace ringside::window
