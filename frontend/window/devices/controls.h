// The keyboard and the game pads, as the console's two pads. Game pads may come and go at any time:
// each takes the first free port.
#pragma once

#include <SDL.h>

#include <array>
#include <optional>
#include <string>

#include "ringside/console.h"
#include "window/shell/settings.h"

namespace ringside::ui {

class Controls {
public:
    explicit Controls(const Settings& settings) : settings_(settings) {}
    Controls(const Controls&) = delete;
    ~Controls();

    // True if the key is one of the console's buttons.
    bool press(SDL_Scancode key);
    void release(SDL_Scancode key);
    // These give the news, if a port changed.
    std::optional<std::string> plug(int device_index);
    std::optional<std::string> unplug(SDL_JoystickID id);
    // Null if the port has none.
    const char* pad_name(size_t port) const;

    Pads held() const;
    // The buttons for one frame: those held, and keys tapped since the last frame.
    Pads take();

private:
    Pads bound_to(SDL_Scancode key) const;
    uint8_t read_pad(SDL_GameController* pad) const;

    const Settings& settings_;
    std::array<SDL_GameController*, 2> pads_{};
    Pads keys_{};
    Pads tapped_{};
};

}  // namespace ringside::ui
