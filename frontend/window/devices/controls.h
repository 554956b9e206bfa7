// The keyboard and the game pads, as the console's two pads. Game pads may come and go at any time:
// each takes the first free port. Some keyboards and mice also pose as joysticks, so one that SDL
// does not know gives way to a pad that it does, until it is played with.
#pragma once

#include <SDL.h>

#include <array>
#include <optional>
#include <string>

#include "ringside/console.h"
#include "window/devices/game_pad.h"
#include "window/shell/settings.h"

namespace ringside::window {

class Controls {
public:
    explicit Controls(const Settings& settings) : settings_(settings) {}
    Controls(const Controls&) = delete;

    // True if the key is one of the console's buttons.
    bool press(SDL_Scancode key);
    void release(SDL_Scancode key);
    // These give the news, if a port changed.
    std::optional<std::string> plug(int device_index);
    std::optional<std::string> unplug(SDL_JoystickID id);
    // Null if the port has none.
    const char* pad_name(size_t port) const;
    bool has_plain_joystick() const;
    // The name of what the event presses on one; empty for any other event.
    std::string joystick_input(const SDL_Event& event) const;

    Pads held() const;
    // The buttons for one frame: those held, and keys tapped since the last frame.
    Pads take();

private:
    Pads bound_to(SDL_Scancode key) const;
    uint8_t read_pad(size_t port) const;
    std::optional<size_t> port_of(SDL_JoystickID id) const;

    const Settings& settings_;
    std::array<std::optional<GamePad>, 2> pads_{};
    std::array<bool, 2> is_played_with_{};
    Pads keys_{};
    Pads tapped_{};
};

}  // namespace ringside::window
